// One player's totals and records, and every game that they have finished.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { game } from "../game/current.js";
import { ROOT } from "../release.js";
import { ask } from "../storage/ledger.js";
import { readRecords } from "../storage/records.js";
import { download } from "../ui/download.js";
import { definitions, iconButton } from "../ui/templates.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { shareResult } from "./share.js";

/** @import { Player, Result } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/** @param {Player} player */
export const openHistory = (player) =>
  showPanel(
    () => nameOf(player),
    (panel) => {
      const most = signal(PAGE_SIZE);
      const found = panel.follow(() =>
        readRecords({ store: "results", player: player.id, newestFirst: true, most: most.value }),
      );
      const loadMore = () => (most.value += PAGE_SIZE);
      const saveSpreadsheet = async () => {
        const text = await ask("write_history", { player: player.id, root: ROOT });
        download("war-history.csv", text, "text/csv");
      };

      /** @param {Result} result */
      const gameRow = (result) => {
        const { winner, rounds } = result.ending;
        const title = html`${t(`history.${winner}`)} · <bdi>${result.seed}</bdi>`;
        const detail = [
          rulesName(result),
          t("count.rounds", { count: rounds }),
          formatTime(result.finishedAt),
        ];
        const play = () => {
          closePanels();
          game.watch(result);
        };
        return html`
      <div class="row-with-tools">
        ${row(winner === "you" ? "trophy" : "bot", title, play, detail.join(" · "))}
        ${iconButton("share-2", t("history.share", { seed: result.seed }), () => shareResult(result))}
      </div>`;
      };

      /** @type {[string, string][]} */
      const totals = Object.entries(player.totals).map(([name, value]) => [
        t(`totals.${name}`),
        formatNumber(value),
      ]);
      const unknown = t("count.games", { count: player.unknown?.length });

      return () => {
        const games = found.value ?? [];
        return html`
      ${definitions("tiles", totals)}
      <h3>${t("history.games")}</h3>
      <p>${t(player.totals.games ? "history.about" : "history.empty")}</p>
      ${player.unknown?.length ? html`<p>${t("backup.unknown", { games: unknown })}</p>` : nothing}
      <div class="rows">${games.map(gameRow)}</div>
      <div class="buttons">
        ${games.length && games.length < player.totals.games ? button(t("action.more"), loadMore) : nothing}
        ${games.length ? button(t("history.spreadsheet"), saveSpreadsheet) : nothing}
      </div>`;
      };
    },
  );
