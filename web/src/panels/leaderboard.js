// The leaderboards: this device's players and, where there is a server, everyone.

import { html, nothing } from "lit-html";
import { fetchBoard, lastSeenBoard } from "../online/board.js";
import { HAS_SERVER } from "../page/release.js";
import { countWaiting } from "../storage/results.js";
import { explain, formatAge, formatNumber, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { accountRow } from "./account.js";
import { openHistory } from "./history.js";
import { openPanel, redrawPanel } from "./panel.js";
import { button } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Period } from "../online/board.js" */

/** @param {App} app */
export function openLeaderboard(app) {
  const shared = HAS_SERVER ? new SharedBoard(app) : undefined;
  openPanel({
    title: () => t("board.title"),
    refresh: () => shared?.refresh(),
    view: () => html`<h3>${t("board.device")}</h3>${deviceBoard(app)}${shared?.view()}`,
  });
}

/** @param {App} app */
function deviceBoard(app) {
  const players = [...app.roster.players].sort(
    (one, other) => other.totals.points - one.totals.points,
  );
  const lines = players.map((player) => ({
    rank: players.findIndex((other) => other.totals.points === player.totals.points) + 1,
    name: html`<button class="link" @click=${() => openHistory(app, player)}>
      <bdi>${nameOf(player)}</bdi>
    </button>`,
    points: player.totals.points,
    isYou: player === app.roster.current,
  }));
  return boardTable("device-board", lines);
}

/**
 * @param {string} id
 * @param {{rank: number, name: unknown, points: number, isYou: boolean}[]} lines
 */
const boardTable = (id, lines) => html`
  <table class="board" data-testid=${id}>
    <thead>
      <tr><th>${t("board.rank")}</th><th>${t("board.player")}</th><th>${t("tally.points")}</th></tr>
    </thead>
    <tbody>
      ${lines.map(
        ({ rank, name, points, isYou }) => html`
          <tr aria-current=${isYou}>
            <td>${formatNumber(rank)}</td><td>${name}</td><td>${formatNumber(points)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;

class SharedBoard {
  #app;
  /** @type {Period} */
  #period = "all";
  #page = 1;
  #board = lastSeenBoard("all");
  #waiting = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  async refresh() {
    await this.#countWaiting();
    await this.#app.sync.run();
    await this.#countWaiting();
    await this.#load(this.#period);
  }

  view() {
    const { account } = this.#app.roster.current;
    const board = this.#board;
    const lines = (board?.players ?? []).map((line) => ({
      ...line,
      name: html`<bdi>${line.name}</bdi>`,
      isYou: line.name === account?.name,
    }));
    /** @param {Period} period */
    const tab = (period) =>
      html`<button class="button" aria-pressed=${period === this.#period}
        @click=${() => this.#load(period).catch(() => {})}>${t(`board.${period}`)}</button>`;
    return html`
      <h3>${t("board.everyone")}</h3>
      <div class="buttons">${tab("all")}${tab("week")}</div>
      ${this.#status().map((line) => html`<p>${line}</p>`)}
      ${lines.length ? boardTable("shared-board", lines) : board && html`<p>${t("board.empty")}</p>`}
      ${board?.more ? button(t("action.more"), () => this.#loadMore()) : nothing}
      ${board && html`<p class="fine">${t("board.age", { age: formatAge(board.seenAt) })}</p>`}
      <div class="rows">${accountRow(this.#app)}</div>`;
  }

  #status() {
    const { account, id } = this.#app.roster.current;
    const standing = account?.standing?.[this.#period];
    const holdUp = this.#app.sync.holdUps.get(id);
    const lines = [];
    if (standing?.rank) {
      const points = t("count.points", { count: standing.points });
      lines.push(t("board.yourRank", { rank: standing.rank, points }));
    }
    if (this.#waiting) {
      const why = !account?.signedIn ? t("board.signInToSend") : holdUp ? explain(holdUp) : "";
      lines.push(`${t("board.waiting", { count: this.#waiting })} ${why}`);
    }
    return lines;
  }

  async #countWaiting() {
    this.#waiting = await countWaiting(this.#app.roster.current.id);
    redrawPanel();
  }

  /**
   * The last board seen shows first, and stays if the server is out of reach.
   * @param {Period} period
   */
  async #load(period) {
    this.#period = period;
    this.#page = 1;
    this.#board = lastSeenBoard(period);
    redrawPanel();
    const board = await fetchBoard(period, 1);
    if (period === this.#period) this.#board = board;
    redrawPanel();
  }

  async #loadMore() {
    const shown = this.#board;
    const next = await fetchBoard(this.#period, this.#page + 1);
    if (!shown || shown !== this.#board) return;
    this.#page++;
    this.#board = { ...next, players: [...shown.players, ...next.players] };
  }
}
