// A player's unfinished games.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { isUnderWay } from "../storage/saves.js";
import { dependOn } from "../tasks.js";
import { iconButton } from "../ui/templates.js";
import { formatTime, t } from "../words/i18n.js";
import { friendOf } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, confirm, row } from "./parts.js";

/** @import { Session } from "../game/session.js" */
/** @import { App } from "../main.js" */
/** @import { Save } from "../python/bridge.js" */

const PAGE_SIZE = 20;

/**
 * A signal with a player's unfinished games, all but the one on the table.
 * @param {import("./panel.js").Panel} panel
 * @param {Session} session
 */
export const followOtherSaves = (panel, { store, playerId, save: open }) =>
  panel.load(async () => {
    dependOn(store.records.revisions.saves);
    const { playable } = await store.saves.list(playerId);
    const others = playable.filter((save) => save.link !== open.peek()?.link);
    return others.filter((save) => isUnderWay(save) && !save.isPutAway);
  });

/**
 * @param {App} app
 * @param {Session} session
 */
export const openSaves = (app, session) =>
  showPanel(app, "saves.title", (panel) => {
    const most = signal(PAGE_SIZE);
    const saves = followOtherSaves(panel, session);
    const shown = () => saves.value?.slice(0, most.value) ?? [];
    // The list needn't wait for Python to name each game's rules.
    const presets = panel.load(async () => {
      const named = shown();
      const names = await app.python.call("presets", {
        mixes: named.map(({ rules }) => ({ ...rules })),
      });
      return new Map(named.map(({ link }, at) => [link, rulesName({ preset: names[at] })]));
    });
    const showMore = () => (most.value += PAGE_SIZE);
    return () => html`
      ${saves.value?.length === 0 ? html`<p>${t("saves.none")}</p>` : nothing}
      <div class="rows">${shown().map((save) => saveRow(app, session, save, presets.value?.get(save.link)))}</div>
      ${most.value < Number(saves.value?.length) ? button(t("action.showMore"), showMore) : nothing}`;
  });

/**
 * @param {App} app
 * @param {Session} session
 * @param {Save} save
 * @param {string | undefined} rules
 */
function saveRow(app, session, save, rules) {
  const name = friendOf(save.challenge) ?? save.seed;
  const detail = [t("saves.round", { round: save.round }), rules, formatTime(save.updatedAt)];
  const label = t("saves.remove", { name });
  function resume() {
    closePanels();
    session.resume(save);
  }
  const remove = () =>
    confirm(app, label, t("saves.removeWarning"), () =>
      session.store.ask("remove_save", { player: save.player, link: save.link }),
    );
  return html`
    <div class="row-with-tools">
      ${row("play", html`<bdi>${name}</bdi>`, resume, detail.filter(Boolean).join(" · "))}
      ${iconButton("trash-2", label, remove)}
    </div>`;
}
