// The leaderboards: this device's players and, where there is a server, everyone.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { fetchBoard, lastSeenBoard } from "../online/board.js";
import { unsentGames } from "../online/sync.js";
import { HAS_SERVER } from "../release.js";
import { dependOn } from "../tasks.js";
import { words } from "../ui/templates.js";
import { explain, formatAge, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openHistory } from "./history.js";
import { showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { animalOf } from "./people.js";

/** @import { App } from "../main.js" */
/** @import { Period } from "../online/board.js" */
/** @import { Player } from "../python/bridge.js" */

/** @param {App} app */
export const openLeaderboard = (app) =>
  showPanel(app, "board.title", (panel) => {
    const shared = HAS_SERVER ? sharedBoard(panel) : undefined;
    const places = panel.load(() => {
      dependOn(app.device.players);
      return app.device.ask("device_board", {});
    });
    return () => html`
      <h3>${t("board.device")}</h3>
      ${
        places.value
          ? table(
              "device-board",
              places.value.map((place) => deviceLine(app, place)),
            )
          : waiting()
      }
      ${shared?.()}`;
  });

/**
 * @param {string} id
 * @param {unknown[]} lines
 */
const table = (id, lines) => html`
  <table class="board" data-testid=${id}>
    <thead>
      <tr><th>${t("board.rank")}</th><th>${t("board.player")}</th><th>${t("totals.points")}</th></tr>
    </thead>
    <tbody translate="no">${lines}</tbody>
  </table>`;

/**
 * @param {{rank: number, points: number}} place
 * @param {unknown} who
 * @param {boolean} isYou
 */
const line = ({ rank, points }, who, isYou) =>
  html`<tr aria-current=${isYou}><td>${rank}</td><td>${who}</td><td>${points}</td></tr>`;

/**
 * @param {App} app
 * @param {import("../python/bridge.js").Place} place
 */
function deviceLine(app, place) {
  const player = app.device.findPlayer(place.id);
  const who = html`<button class="link" @click=${() => player && openHistory(app, player)}>
    ${animalOf(place)}<bdi>${nameOf(place)}</bdi></button>`;
  return line(place, who, place.id === app.seat.session.value.playerId);
}

/**
 * Gives the view of the server's board. It is fetched again after each sync.
 * @param {import("./panel.js").Panel} panel
 */
function sharedBoard(panel) {
  const { app } = panel;
  const { holdUps, syncNow } = app.sync;
  const seated = () => app.seat.session.value.player.value;
  const period = signal(/** @type {Period} */ ("all"));
  const pages = signal(1);
  const boards = { all: signal(lastSeenBoard("all")), week: signal(lastSeenBoard("week")) };
  const unsent = panel.load(() => {
    dependOn(holdUps);
    return unsentGames(app.device, seated());
  });
  panel.load(async (run) => {
    dependOn(holdUps);
    const shown = boards[period.value];
    const board = await fetchBoard(period.value, pages.value);
    if (!run.aborted) shown.value = board;
    panel.say("");
  });
  syncNow();

  /** @param {Period} each */
  const tab = (each) => html`<button class="button" aria-pressed=${each === period.value}
    @click=${() => (period.value = each)}>${t(`board.${each}`)}</button>`;
  /** @param {{rank: number, name: string, points: number}} place */
  const sharedLine = (place) =>
    line(place, html`<bdi>${place.name}</bdi>`, place.name === seated().account?.name);

  return () => {
    const { players: places, more, seenAt } = boards[period.value].value;
    const notes = [
      rankOf(seated(), period.value),
      waitingNote(seated(), unsent.value?.length, holdUps.value),
      places?.length === 0 && t("board.empty"),
      !places && !panel.message.value.isError && t("account.waiting"),
    ];
    return html`
      <h3>${t("board.everyone")}</h3>
      <div class="buttons">${tab("all")}${tab("week")}</div>
      ${notes.filter(Boolean).map((note) => html`<p>${words(note)}</p>`)}
      ${places?.length ? table("shared-board", places.map(sharedLine)) : nothing}
      ${more ? button(t("action.showMore"), () => pages.value++) : nothing}
      ${seenAt && html`<p class="fine">${words(t("board.age", { age: formatAge(seenAt) }))}</p>`}
      <div class="rows">${accountRows(app, seated())}</div>`;
  };
}

/**
 * @param {Player} player
 * @param {Period} period
 */
function rankOf({ account }, period) {
  const { rank, points } = (account?.signedIn && account.standing?.[period]) || {};
  return rank ? t("board.yourRank", { rank, points: t("count.points", { count: points }) }) : "";
}

/**
 * How many games wait to be sent, and why.
 * @param {Player} player
 * @param {number | undefined} count
 * @param {Map<string, unknown>} holdUps
 */
function waitingNote({ account }, count, holdUps) {
  // Until the account's history has been read, nobody knows what it lacks.
  if (!account?.caughtUp || !count) return "";
  const note = t("board.waiting", { count });
  if (!account.signedIn) return `${note} ${t("board.signInToSend")}`;
  return holdUps.has(account.id) ? `${note} ${explain(holdUps.get(account.id))}` : note;
}
