// Teach a child: the device's children, and setting one up.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { dealAhead } from "../game/pupil.js";
import { randomId } from "../storage/ids.js";
import { AVATARS } from "../ui/avatars.js";
import { t } from "../words/i18n.js";
import { byName, nameOf } from "../words/players.js";
import { openChild } from "./child.js";
import { openClassLink } from "./class-link.js";
import { kindTile } from "./kinds.js";
import { lessonFor, numbersField } from "./lesson.js";
import { showPanel } from "./panel.js";
import { confirm, form, row, textField, waiting } from "./parts.js";
import { playAs, playerRow } from "./people.js";

/** @import { App } from "../main.js" */
/** @import { Ruleset } from "../python/bridge.js" */
/** @import { Choice } from "./lesson.js" */

/** @param {App} app */
export function openLittle(app) {
  const children = byName(app.device.players.value).filter(({ little }) => little);
  const list = () => html`
    <div class="rows">
      ${children.map((child) => playerRow(child, nameOf(child), () => openChild(app, child)))}
      ${row("plus", t("tutor.add"), () => openAddChild(app))}
    </div>`;
  const forClass = () =>
    row("qr-code", t("class.title"), () => openClassLink(app), t("class.detail"));
  showPanel(app, "little.title", (panel) => {
    const view = children.length ? list : setUp(panel);
    return () => html`<div class="rows">${forClass()}</div>${view()}`;
  });
}

/**
 * @param {App} app
 * @param {Choice} [given] What the child is to practise, if that is already settled.
 */
export const openAddChild = (app, given) =>
  showPanel(app, "tutor.add", (panel) => setUp(panel, given));

/**
 * One step: who it is, and what they are learning.
 * @param {import("./panel.js").Panel} panel
 * @param {Choice} [given]
 */
function setUp(panel, given) {
  const { app } = panel;
  const { python, device: store } = app;
  const kinds = panel.load(() => python.call("kinds_of_game", {}));
  const choice = signal(given ?? { kind: "fives" });

  /** @param {Record<string, string>} values */
  async function start({ name }) {
    const lesson = lessonFor(kinds.value ?? {}, choice.value);
    const values = { new_id: randomId(), name, animals: AVATARS };
    const { player, isChild } = await store.ask("add_child", values);
    async function begin() {
      await dealAhead({ python, store, playerId: player }, lesson);
      if (!isChild) await store.ask("make_child", { player, guest_id: randomId() });
      // If the panel was closed meanwhile, the user is back at their game, so the seat stays.
      if (!panel.signal.aborted) playAs(app, player);
    }
    if (isChild) return begin();
    if (panel.signal.aborted) return;
    const namesake = { name: store.findPlayer(player)?.name };
    confirm(app, t("tutor.takeOver", namesake), t("tutor.takeOver.warning", namesake), begin);
  }

  /** @param {Choice} next */
  function choose(next) {
    choice.value = next;
  }
  /** @param {Ruleset} rules */
  const tile = ({ kind }) => html`
    <label>
      <input type="radio" name="kind" value=${kind.name} .checked=${kind.name === choice.value.kind}
        @change=${() => choose({ kind: kind.name })}>
      ${kindTile(kind)}
    </label>`;
  /** @param {Record<string, Ruleset>} all */
  const learning = (all) => html`
    <fieldset class="learning">
      <legend>${t("tutor.learning")}</legend>
      <div class="kinds">${Object.values(all).map(tile)}</div>
    </fieldset>
    ${numbersField(all[choice.value.kind].kind, choice.value.chosen, choose)}`;
  /** @param {Record<string, Ruleset>} all */
  const fields = (all) => html`
    ${textField(t("tutor.name"), "name")}
    ${given ? nothing : learning(all)}
    <p class="fine">${t("tutor.about")}</p>`;
  return () => (kinds.value ? form(fields(kinds.value), t("tutor.start"), start) : waiting());
}
