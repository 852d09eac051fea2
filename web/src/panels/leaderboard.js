// The leaderboards: this device's players and, where there is a server, everyone.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { boards, fetchBoard } from "../online/board.js";
import { holdUps, sync, unsent } from "../online/sync.js";
import { HAS_SERVER } from "../release.js";
import { ask } from "../storage/ledger.js";
import { player, players } from "../storage/players.js";
import { words } from "../ui/templates.js";
import { explain, formatAge, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openHistory } from "./history.js";
import { showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { animalOf } from "./people.js";

export const openLeaderboard = () =>
  showPanel("board.title", (panel) => {
    const shared = HAS_SERVER ? sharedBoard(panel) : undefined;
    const places = panel.follow(async () => players.value && ask("device_board", {}));
    return () => html`
      <h3>${t("board.device")}</h3>
      ${places.value ? table("device-board", places.value.map(deviceLine)) : waiting()}
      ${shared?.()}`;
  });

/** @param {string} id @param {unknown[]} lines */
const table = (id, lines) => html`
  <table class="board" data-testid=${id}>
    <thead>
      <tr><th>${t("board.rank")}</th><th>${t("board.player")}</th><th>${t("totals.points")}</th></tr>
    </thead>
    <tbody translate="no">${lines}</tbody>
  </table>`;

/** @param {{rank: number, points: number}} place @param {unknown} who @param {boolean} isYou */
const line = ({ rank, points }, who, isYou) =>
  html`<tr aria-current=${isYou}><td>${rank}</td><td>${who}</td><td>${points}</td></tr>`;

/** @param {import("../python/bridge.js").Place} place */
function deviceLine(place) {
  const who = html`<button class="link" @click=${() => openHistory(place.id)}>
    ${animalOf(place)}<bdi>${nameOf(place)}</bdi></button>`;
  return line(place, who, place.id === player.value.id);
}

/** @param {{rank: number, name: string, points: number}} place */
const sharedLine = (place) =>
  line(place, html`<bdi>${place.name}</bdi>`, place.name === player.value.account?.name);

/** It is fetched again after each sync. @param {import("./panel.js").Panel} panel */
function sharedBoard(panel) {
  const period = signal(/** @type {keyof typeof boards} */ ("all"));
  const pages = signal(1);
  const games = panel.follow(async () => holdUps.value && unsent(player.value));
  panel.follow(async (run) => {
    await (holdUps.value && fetchBoard(period.value, pages.value, run));
    panel.say("");
  });
  sync();

  /** @param {keyof typeof boards} each */
  const tab = (each) => html`<button class="button" aria-pressed=${each === period.value}
    @click=${() => (period.value = each)}>${t(`board.${each}`)}</button>`;

  return () => {
    const { players: places, more, seenAt } = boards[period.value].value;
    const { account } = player.value;
    const { rank, points } = (account?.signedIn && account.standing?.[period.value]) || {};
    // Until the account's history has been read, nobody knows what it lacks.
    const count = account?.caughtUp && games.value?.length;
    const holdUp = account && holdUps.value.get(account.id);
    const why = account?.signedIn ? holdUp && explain(holdUp) : t("board.signInToSend");
    const notes = [
      rank && t("board.yourRank", { rank, points: t("count.points", { count: points }) }),
      count && `${t("board.waiting", { count })} ${why ?? ""}`,
      !places?.length && t(places ? "board.empty" : "account.waiting"),
    ];
    return html`
      <h3>${t("board.everyone")}</h3>
      <div class="buttons">${tab("all")}${tab("week")}</div>
      ${notes.filter(Boolean).map((note) => html`<p>${words(note)}</p>`)}
      ${places?.length ? table("shared-board", places.map(sharedLine)) : nothing}
      ${more ? button(t("action.showMore"), () => pages.value++) : nothing}
      ${seenAt && html`<p class="fine">${words(t("board.age", { age: formatAge(seenAt) }))}</p>`}
      <div class="rows">${accountRows()}</div>`;
  };
}
