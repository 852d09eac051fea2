// One player's totals and records, and every game that they have finished.

import { html, nothing } from "lit-html";
import { definitions, iconButton } from "../page/dom.js";
import { download } from "../page/download.js";
import { ROOT } from "../page/release.js";
import { readRecords } from "../storage/records.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { closePanels, openPanel } from "./panel.js";
import { button, row } from "./parts.js";

/** @import { Player, Result } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/**
 * @param {object} needs
 * @param {import("../storage/ledger.js").Ledger} needs.ledger
 * @param {(game: Result) => unknown} needs.watch
 * @param {(game: Result) => unknown} needs.share
 * @param {Player} player
 */
export function openHistory({ ledger, watch, share }, player) {
  /** @type {Result[]} */
  let games = [];
  const loadMore = async () => {
    const most = games.length + PAGE_SIZE;
    games = await readRecords({ store: "results", player: player.id, newestFirst: true, most });
  };
  const saveSpreadsheet = async () => {
    const text = await ledger.ask("write_history", { player: player.id, root: ROOT });
    download("war-history.csv", text, "text/csv");
  };

  /** @param {Result} game */
  const gameRow = (game) => {
    const { winner, rounds } = game.ending;
    const title = html`${t(`history.${winner}`)} · <bdi>${game.seed}</bdi>`;
    const detail = [
      rulesName(game),
      t("count.rounds", { count: rounds }),
      formatTime(game.finishedAt),
    ];
    const play = () => {
      closePanels();
      watch(game);
    };
    return html`
      <div class="row-with-tools">
        ${row(winner === "you" ? "trophy" : "bot", title, play, detail.join(" · "))}
        ${iconButton("share-2", t("history.share", { seed: game.seed }), () => share(game))}
      </div>`;
  };

  /** @type {[string, string][]} */
  const totals = Object.entries(player.totals).map(([name, value]) => [
    t(`totals.${name}`),
    formatNumber(value),
  ]);
  const unknown = t("count.games", { count: player.unknown?.length });

  openPanel({
    title: () => nameOf(player),
    refresh: () => games.length || loadMore(),
    view: () => html`
      ${definitions("tiles", totals)}
      <h3>${t("history.games")}</h3>
      <p>${t(player.totals.games ? "history.about" : "history.empty")}</p>
      ${player.unknown?.length ? html`<p>${t("backup.unknown", { games: unknown })}</p>` : nothing}
      <div class="rows">${games.map(gameRow)}</div>
      <div class="buttons">
        ${games.length && games.length < player.totals.games ? button(t("action.more"), loadMore) : nothing}
        ${games.length ? button(t("history.spreadsheet"), saveSpreadsheet) : nothing}
      </div>`,
  });
}
