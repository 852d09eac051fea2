// A player's unfinished games.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { player } from "../storage/players.js";
import { isUnderWay, list } from "../storage/saves.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, row } from "./parts.js";

/** @import { Save } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/** The row that leads to them, if there are any. @param {import("./panel.js").Panel} panel */
export function savesRow(panel) {
  const others = panel.follow(async () => {
    const { playable } = await list(player.value.id);
    return playable.filter((save) => isUnderWay(save) && save.id !== game.scene.value?.save?.id);
  });
  return () => {
    const saves = others.value ?? [];
    const count = t("count.games", { count: saves.length });
    return saves.length ? row("history", t("saves.title"), () => openSaves(saves), count) : nothing;
  };
}

/** @param {Save[]} saves */
const openSaves = (saves) =>
  showPanel("saves.title", (panel) => {
    const most = signal(PAGE_SIZE);
    const shown = () => saves.slice(0, most.value);
    const presets = panel.follow(() =>
      python.call("presets", { mixes: shown().map((save) => ({ ...save.rules })) }),
    );

    /** @param {Save} save @param {number} index */
    function saveRow(save, index) {
      const preset = presets.value?.[index];
      const rules = preset !== undefined && rulesName({ preset });
      const detail = [t("saves.round", { round: save.round }), rules, save.vs].filter(Boolean);
      const resume = () => {
        closePanels();
        game.resume(save);
      };
      return row("play", save.seed, resume, detail.join(" · "));
    }

    return () => html`
      <div class="rows">${shown().map(saveRow)}</div>
      ${most.value < saves.length ? button(t("action.more"), () => (most.value += PAGE_SIZE)) : nothing}`;
  });
