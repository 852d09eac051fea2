// One player's totals and records, and every game that they have finished.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { ROOT } from "../release.js";
import { dependOn } from "../tasks.js";
import { definitions, iconButton } from "../ui/templates.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { shareResult } from "./share.js";
import { saveSpreadsheet } from "./spreadsheet.js";

/** @import { App } from "../main.js" */

const PAGE_SIZE = 20;

/**
 * @param {App} app
 * @param {import("../python/bridge.js").Player} opened
 */
export function openHistory(app, opened) {
  const { ask, findPlayer, records, players } = app.device;
  const { id } = opened;
  const player = () => findPlayer(id) ?? opened;
  const title = () => nameOf(player());
  const most = signal(PAGE_SIZE);
  const showMore = () => (most.value += PAGE_SIZE);
  const save = async () =>
    saveSpreadsheet("war-history", await ask("write_history", { player: id, root: ROOT }));

  showPanel(app, title, (panel) => {
    const query = /** @type {const} */ ({ store: "results", player: id, newestFirst: true });
    const found = panel.load(() => {
      dependOn(players);
      return records.read({ ...query, most: most.value });
    });
    return () => {
      const { totals, unknown, little } = player();
      const kept = t("count.games", { count: unknown?.length });
      return html`
        ${definitions("tiles", Object.entries(totals).map(tile))}
        <h3>${t("history.games")}</h3>
        <p>${t(totals.games ? "history.about" : "history.empty")}</p>
        ${unknown?.length ? html`<p>${t("backup.unknown", { games: kept })}</p>` : nothing}
        <div class="rows">${found.value?.map((each) => gameRow(app, each, little || each.little))}</div>
        <div class="buttons">
          ${most.value < totals.games ? button(t("action.showMore"), showMore) : nothing}
          ${totals.games ? button(t("history.spreadsheet"), save) : nothing}
        </div>`;
    };
  });
}

/**
 * @param {[string, number]} total
 * @returns {[string, string]}
 */
const tile = ([name, value]) => [t(`totals.${name}`), formatNumber(value)];

/**
 * A little player's games have no verdict.
 * @param {App} app
 * @param {import("../python/bridge.js").Result} result
 * @param {boolean} isLittle
 */
function gameRow(app, result, isLittle) {
  const { ending, challenge, seed, rules } = result;
  const verdict = isLittle ? "little" : ending.winner;
  const isChallenge = challenge || rules.seat;
  const icons = { little: "star", you: "trophy", computer: isChallenge ? "users" : "bot" };
  const name = challenge?.friend;
  const detail = [
    isChallenge && t(name ? "history.against" : "history.againstFriend", { name }),
    rulesName(result),
    t("count.rounds", { count: ending.rounds }),
    formatTime(result.finishedAt),
  ];
  const title = html`${t(`history.${verdict}`)} · <bdi>${seed}</bdi>`;
  const watch = () => {
    closePanels();
    app.seat.session.peek().grownUp?.watch(result);
  };
  return html`
    <div class="row-with-tools">
      ${row(icons[verdict], title, watch, detail.filter(Boolean).join(" · "))}
      ${iconButton("share-2", t("history.share", { seed }), () => shareResult(app, result))}
    </div>`;
}
