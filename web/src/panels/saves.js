// A player's unfinished games.

import { html, nothing } from "lit-html";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { closePanels, openPanel, redrawPanel } from "./panel.js";
import { button, row } from "./parts.js";

/** @import { Save } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/**
 * @param {{python: import("../storage/ledger.js").Caller, game: import("../game/game.js").Game}} needs
 * @param {Save[]} saves
 */
export function openSaves({ python, game }, saves) {
  let shown = saves.slice(0, PAGE_SIZE);
  /** @type {(string | null)[]} */
  let presets = [];
  const nameRules = async () => {
    presets = await python.call("presets", { mixes: shown.map((save) => ({ ...save.rules })) });
  };
  const showMore = () => {
    shown = saves.slice(0, shown.length + PAGE_SIZE);
    redrawPanel();
    return nameRules();
  };

  /** @param {Save} save @param {number} index */
  const saveRow = (save, index) => {
    const rules = index < presets.length ? rulesName({ preset: presets[index] }) : "";
    const detail = [t("saves.round", { round: save.round }), rules, save.vs].filter(Boolean);
    const resume = () => {
      closePanels();
      game.resume(save);
    };
    return row("play", save.seed, resume, detail.join(" · "));
  };

  openPanel({
    title: () => t("saves.title"),
    refresh: nameRules,
    view: () => html`
      <div class="rows">${shown.map(saveRow)}</div>
      ${shown.length < saves.length ? button(t("action.more"), showMore) : nothing}`,
  });
}
