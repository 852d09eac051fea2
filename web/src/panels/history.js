// One player's totals and records, and every game that they have finished.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { ROOT } from "../release.js";
import { dependOn } from "../tasks.js";
import { definitions, iconButton } from "../ui/templates.js";
import { formatNumber, formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { button, row } from "./parts.js";
import { shareResult } from "./share.js";
import { saveSpreadsheet } from "./spreadsheet.js";

/** @import { App } from "../main.js" */
/** @import { Result } from "../python/bridge.js" */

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
      const { totals, unknown, little, counted } = player();
      const replays = new Set(counted?.replays?.map(String));
      /** @param {Result} each */
      const rowOf = (each) =>
        gameRow(app, each, little || each.little, replays.has(`${each.finishedAt},${each.link}`));
      const kept = t("count.games", { count: unknown?.length });
      return html`
        ${definitions("tiles", Object.entries(totals).map(tile))}
        <h3>${t("history.games")}</h3>
        <p>${t(totals.games ? "history.about" : "history.empty")}</p>
        ${unknown?.length ? html`<p>${t("backup.unknown", { games: kept })}</p>` : nothing}
        <div class="rows">${found.value?.map(rowOf)}</div>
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
 * A little player's games have no verdict. Nor has a replay, which counts as no win and no loss.
 * @param {App} app
 * @param {Result} result
 * @param {unknown} isLittle
 * @param {boolean} isReplay
 */
function gameRow(app, result, isLittle, isReplay) {
  const { ending, challenge, seed, rules } = result;
  const firstVerdict = isLittle ? "little" : ending.winner;
  const verdict = isReplay ? "replay" : firstVerdict;
  const isChallenge = challenge || rules.seat;
  const lossIcon = isChallenge ? "users" : "bot";
  const icons = { little: "star", replay: "repeat", you: "trophy", computer: lossIcon };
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
      ${iconButton("share-2", t("history.share", { seed }), (/** @type {any} */ event) => attempt(() => shareResult(app, result), event.currentTarget))}
    </div>`;
}
