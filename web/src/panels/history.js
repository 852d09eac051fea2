// One player's totals and records, and every game that they have finished.

import { html, nothing } from "lit-html";
import { icon } from "../dom.js";
import { formatNumber, formatTime, t } from "../i18n.js";
import { readHistory } from "../storage/results.js";
import { nameOf, rulesName } from "../wording.js";
import { closePanels, openPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { openShare } from "./share.js";

/** @import { Result } from "../storage/results.js" */

const PAGE_SIZE = 20;

/** @param {import("../app.js").App} app @param {import("../storage/roster.js").Player} player */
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
    const watch = async () => {
      closePanels();
      await app.controller.watch(game);
      app.autoPlay.start();
    };
    return html`
      <div class="row-with-tools">
        ${row(winner === "you" ? "trophy" : "bot", title, watch, detail.join(" · "))}
        <button class="round-button plain" aria-label=${t("history.share", { seed: game.seed })} @click=${() => openShare(app, game, game.ending)}>${icon("share-2")}</button>
      </div>`;
  };

  openPanel({
    title: () => nameOf(player),
    refresh: () => games.length || loadMore(),
    view: () => html`
      <dl class="tiles">
        ${Object.entries(player.totals).map(([name, value]) => html`<div><dt>${t(`totals.${name}`)}</dt><dd>${formatNumber(value)}</dd></div>`)}
      </dl>
      <h3>${t("history.games")}</h3>
      <p>${t(player.totals.games ? "history.about" : "history.empty")}</p>
      <div class="rows">${games.map(gameRow)}</div>
      ${games.length && games.length < player.totals.games ? button(t("action.more"), loadMore) : nothing}`,
  });
}
