// One player's totals and records, and every game that they have finished.

import { html, nothing } from "lit-html";
import { definitions, iconButton } from "../page/dom.js";
import { readHistory } from "../storage/results.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { closePanels, openPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { openShare } from "./share.js";

/** @import { Result } from "../storage/results.js" */

const PAGE_SIZE = 20;

/** @param {import("../app.js").App} app @param {import("../storage/players.js").Player} player */
export function openHistory(app, player) {
  /** @type {Result[]} */
  const games = [];
  const loadMore = async () => {
    games.push(...(await readHistory(player.id, games.length, PAGE_SIZE)));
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
    const share = () => openShare(app, game, game.ending);
    const watch = async () => {
      closePanels();
      await app.controller.watch(game);
      app.autoPlay.start();
    };
    return html`
      <div class="row-with-tools">
        ${row(winner === "you" ? "trophy" : "bot", title, watch, detail.join(" · "))}
        ${iconButton("share-2", t("history.share", { seed: game.seed }), share)}
      </div>`;
  };

  /** @type {[string, string][]} */
  const totals = Object.entries(player.totals).map(([name, value]) => [
    t(`totals.${name}`),
    formatNumber(value),
  ]);
  const hasMore = () => games.length > 0 && games.length < player.totals.games;

  openPanel({
    title: () => nameOf(player),
    refresh: () => games.length || loadMore(),
    view: () => html`
      ${definitions("tiles", totals)}
      <h3>${t("history.games")}</h3>
      <p>${t(player.totals.games ? "history.about" : "history.empty")}</p>
      <div class="rows">${games.map(gameRow)}</div>
      ${hasMore() ? button(t("action.more"), loadMore) : nothing}`,
  });
}
