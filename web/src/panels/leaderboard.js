// The leaderboards: this device's players and, where there is a server, everyone.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fetchBoard, lastSeenBoard } from "../online/board.js";
import { holdUps, sync } from "../online/sync.js";
import { HAS_SERVER } from "../release.js";
import { ask } from "../storage/ledger.js";
import { findPlayer, player, players } from "../storage/players.js";
import { readRecords, revisions } from "../storage/records.js";
import { words } from "../ui/templates.js";
import { explain, formatAge, formatNumber, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openHistory } from "./history.js";
import { showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { animalOf } from "./people.js";

/** @import { Period } from "../online/board.js" */
/** @import { Panel } from "./panel.js" */

export const openLeaderboard = () =>
  showPanel("board.title", (panel) => {
    const shared = HAS_SERVER ? sharedBoard(panel) : undefined;
    const places = panel.follow(async () => players.value && ask("device_board", {}));
    return () => html`
      <h3>${t("board.device")}</h3>
      ${places.value ? boardTable("device-board", places.value.flatMap(lineOf)) : waiting()}
      ${shared?.()}`;
  });

/** @param {import("../python/bridge.js").Place} place */
function lineOf({ rank, player: id }) {
  const one = findPlayer(id);
  if (!one) return [];
  const name = html`<button class="link" @click=${() => openHistory(id)}>
    ${animalOf(one)}<bdi>${nameOf(one)}</bdi>
  </button>`;
  return { rank, name, points: one.totals.points, isYou: one === player.value };
}

/**
 * @param {string} id
 * @param {{rank: number, name: unknown, points: number, isYou: boolean}[]} lines
 */
const boardTable = (id, lines) => html`
  <table class="board" data-testid=${id}>
    <thead>
      <tr><th>${t("board.rank")}</th><th>${t("board.player")}</th><th>${t("totals.points")}</th></tr>
    </thead>
    <tbody>
      ${lines.map(
        ({ rank, name, points, isYou }) => html`
          <tr aria-current=${isYou}>
            <td>${words(formatNumber(rank))}</td><td>${name}</td><td>${words(formatNumber(points))}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Panel} panel */
function sharedBoard(panel) {
  const period = signal(/** @type {Period} */ ("all"));
  const pages = signal(1);
  sync();

  const unsent = panel.follow(async () => {
    const { id, account } = player.value;
    // Until the account's history has been read, nobody knows what it lacks.
    if (!account?.caughtUp || revisions.results.value < 0) return 0;
    return (await readRecords({ store: "results", player: id, uploaded: 0 })).length;
  });

  // It is fetched again after each sync. The last board seen stands in meanwhile.
  const fetched = panel.follow(async () => {
    const [wanted, most] = [period.value, pages.value, holdUps.value];
    const board = await fetchBoard(wanted, most);
    panel.say("");
    return { ...board, period: wanted };
  });

  function status() {
    const { account } = player.value;
    const standing = account?.signedIn ? account.standing?.[period.value] : undefined;
    const holdUp = account && holdUps.value.get(account.id);
    const lines = [];
    if (standing?.rank) {
      const points = t("count.points", { count: standing.points });
      lines.push(t("board.yourRank", { rank: standing.rank, points }));
    }
    if (unsent.value) {
      const why = !account?.signedIn ? t("board.signInToSend") : holdUp ? explain(holdUp) : "";
      lines.push(`${t("board.waiting", { count: unsent.value })} ${why}`);
    }
    return lines;
  }

  /** @param {Period} each */
  const tab = (each) =>
    html`<button class="button" aria-pressed=${each === period.value}
      @click=${() => (period.value = each)}>${t(`board.${each}`)}</button>`;

  return () => {
    const board =
      fetched.value?.period === period.value ? fetched.value : lastSeenBoard(period.value);
    const lines = (board?.players ?? []).map((line) => ({
      ...line,
      name: keyed(line.name, html`<bdi translate="no">${line.name}</bdi>`),
      isYou: line.name === player.value.account?.name,
    }));
    const empty = html`<p>${words(t(board ? "board.empty" : "account.waiting"))}</p>`;
    return html`
        <h3>${t("board.everyone")}</h3>
        <div class="buttons">${tab("all")}${tab("week")}</div>
        ${status().map((line) => html`<p>${words(line)}</p>`)}
        ${lines.length ? boardTable("shared-board", lines) : empty}
        ${board?.more ? button(t("action.more"), () => pages.value++) : nothing}
        ${board && html`<p class="fine">${words(t("board.age", { age: formatAge(board.seenAt) }))}</p>`}
        <div class="rows">${accountRows()}</div>`;
  };
}
