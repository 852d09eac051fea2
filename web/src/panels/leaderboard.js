// The leaderboards: this device's players and, where there is a server, everyone.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fetchBoard, lastSeenBoard } from "../online/board.js";
import { words } from "../page/dom.js";
import { HAS_SERVER } from "../page/release.js";
import { readEntries } from "../storage/records.js";
import { explain, formatAge, formatNumber, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRows } from "./account.js";
import { openPanel, redrawPanel } from "./panel.js";
import { button } from "./parts.js";

/** @import { Period } from "../online/board.js" */
/** @import { Place, Player } from "../python/bridge.js" */
/** @import { AccountNeeds } from "./account.js" */

/** @param {AccountNeeds} needs @param {(player: Player) => unknown} openHistory */
export function openLeaderboard(needs, openHistory) {
  const { players, ledger } = needs;
  const shared = HAS_SERVER ? sharedBoard(needs) : undefined;
  /** @type {Place[] | undefined} */
  let places;
  const rank = async () => {
    await players.recorded();
    places = await ledger.ask("device_board", {});
    redrawPanel();
  };

  /** @param {Place} place */
  const lineOf = ({ rank, player: id }) => {
    const player = players.find(id);
    if (!player) return [];
    const name = html`<button class="link" @click=${() => openHistory(player)}>
      <bdi>${nameOf(player)}</bdi>
    </button>`;
    return { rank, name, points: player.totals.points, isYou: player === players.current };
  };

  openPanel({
    title: () => t("board.title"),
    refresh: () => Promise.all([rank(), shared?.refresh()]),
    closed: players.changed.listen(rank),
    view: () => html`
      <h3>${t("board.device")}</h3>
      ${places ? boardTable("device-board", places.flatMap(lineOf)) : html`<p>${t("loading.python")}</p>`}
      ${shared?.view()}`,
  });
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

/** @param {AccountNeeds} needs */
function sharedBoard(needs) {
  const { players, sync } = needs;
  /** @type {Period} */
  let period = "all";
  let page = 1;
  let board = lastSeenBoard(period);
  let waiting = 0;

  async function countWaiting() {
    const { id, account } = players.current;
    // Until the account's history has been read, nobody knows what it lacks.
    const query = { store: /** @type {const} */ ("results"), player: id, uploaded: 0 };
    waiting = account?.caughtUp ? (await readEntries(query)).length : 0;
    redrawPanel();
  }

  /** The last board seen shows first, and stays if the server is out of reach. @param {Period} wanted */
  async function load(wanted) {
    if (wanted !== period) board = lastSeenBoard(wanted);
    period = wanted;
    redrawPanel();
    const fetched = await fetchBoard(wanted, 1);
    if (wanted === period) [board, page] = [fetched, 1];
    redrawPanel();
  }

  async function loadMore() {
    const shown = board;
    const next = await fetchBoard(period, page + 1);
    if (!shown || shown !== board) return;
    [board, page] = [{ ...next, players: [...shown.players, ...next.players] }, page + 1];
  }

  function status() {
    const { account } = players.current;
    const standing = account?.signedIn ? account.standing?.[period] : undefined;
    const holdUp = account && sync.holdUps.get(account.id);
    const lines = [];
    if (standing?.rank) {
      const points = t("count.points", { count: standing.points });
      lines.push(t("board.yourRank", { rank: standing.rank, points }));
    }
    if (waiting) {
      const why = !account?.signedIn ? t("board.signInToSend") : holdUp ? explain(holdUp) : "";
      lines.push(`${t("board.waiting", { count: waiting })} ${why}`);
    }
    return lines;
  }

  /** @param {Period} each */
  const tab = (each) =>
    html`<button class="button" aria-pressed=${each === period}
      @click=${() => load(each).catch(() => {})}>${t(`board.${each}`)}</button>`;

  return {
    /** The board doesn't wait for the sync, and is fetched again after it. */
    async refresh() {
      const early = load(period).catch(() => {});
      await countWaiting();
      await Promise.all([sync.run().then(countWaiting), early]);
      await load(period);
    },

    view() {
      const lines = (board?.players ?? []).map((line) => ({
        ...line,
        name: keyed(line.name, html`<bdi translate="no">${line.name}</bdi>`),
        isYou: line.name === players.current.account?.name,
      }));
      const empty = html`<p>${words(t(board ? "board.empty" : "account.waiting"))}</p>`;
      return html`
        <h3>${t("board.everyone")}</h3>
        <div class="buttons">${tab("all")}${tab("week")}</div>
        ${status().map((line) => html`<p>${words(line)}</p>`)}
        ${lines.length ? boardTable("shared-board", lines) : empty}
        ${board?.more ? button(t("action.more"), loadMore) : nothing}
        ${board && html`<p class="fine">${words(t("board.age", { age: formatAge(board.seenAt) }))}</p>`}
        <div class="rows">${accountRows(needs)}</div>`;
    },
  };
}
