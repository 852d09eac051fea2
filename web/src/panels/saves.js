// A player's unfinished games.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { revisions } from "../storage/records.js";
import { challengeOf, isUnderWay, list } from "../storage/saves.js";
import { iconButton } from "../ui/templates.js";
import { formatTime, t } from "../words/i18n.js";
import { friendOf } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, confirm, row } from "./parts.js";

/** @import { Save } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/** All but the one on the table. Work that calls this follows the saves. */
export async function otherSaves() {
  revisions.saves.value;
  const { playable } = await list(player.value.id);
  return playable.filter((save) => isUnderWay(save) && save.id !== game.scene.value?.save?.id);
}

export const openSaves = () =>
  showPanel("saves.title", (panel) => {
    const most = signal(PAGE_SIZE);
    const saves = panel.follow(otherSaves);
    const shown = () => saves.value?.slice(0, most.value) ?? [];
    // The list needn't wait for Python to name each game's rules.
    const presets = panel.follow(async () => {
      const named = shown();
      const names = await python.call("presets", {
        mixes: named.map(({ rules }) => ({ ...rules })),
      });
      return new Map(named.map(({ link }, at) => [link, rulesName({ preset: names[at] })]));
    });
    const showMore = () => (most.value += PAGE_SIZE);
    return () => html`
      ${saves.value?.length === 0 ? html`<p>${t("saves.none")}</p>` : nothing}
      <div class="rows">${shown().map((save) => saveRow(save, presets.value?.get(save.link)))}</div>
      ${most.value < Number(saves.value?.length) ? button(t("action.showMore"), showMore) : nothing}`;
  });

/** @param {Save} save @param {string | undefined} rules */
function saveRow(save, rules) {
  const name = friendOf(challengeOf(save)) ?? save.seed;
  const detail = [t("saves.round", { round: save.round }), rules, formatTime(save.updatedAt)];
  const label = t("saves.remove", { name });
  function resume() {
    closePanels();
    game.resume(save);
  }
  const remove = () =>
    confirm(label, t("saves.removeWarning"), () =>
      ask("remove_save", { player: save.player, link: save.link }),
    );
  return html`
    <div class="row-with-tools">
      ${row("play", html`<bdi>${name}</bdi>`, resume, detail.filter(Boolean).join(" · "))}
      ${iconButton("trash-2", label, remove)}
    </div>`;
}
