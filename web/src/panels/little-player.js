// Teach a child: the device's children, and setting one up.

import { html } from "lit-html";
import { dealAhead } from "../game/child.js";
import { randomId } from "../storage/ids.js";
import { AVATARS } from "../ui/avatars.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { openChild } from "./child.js";
import { openClassLink } from "./class-link.js";
import { kindPicture } from "./kinds.js";
import { showPanel } from "./panel.js";
import { confirm, form, row, textField, waiting } from "./parts.js";
import { playAs, playerRow } from "./people.js";

/** @param {import("../main.js").App} app */
export function openLittle(app) {
  const children = app.device.players.value.filter(({ little }) => little);
  const list = () => html`
    <div class="rows">
      ${children.map((child) => playerRow(child, nameOf(child), () => openChild(app, child)))}
      ${row("plus", t("tutor.add"), () => showPanel(app, "tutor.add", setUp))}
    </div>`;
  const forClass = () =>
    row("qr-code", t("class.title"), () => openClassLink(app), t("class.detail"));
  showPanel(app, "little.title", (panel) => {
    const view = children.length ? list : setUp(panel);
    return () => html`${view()}<div class="rows">${forClass()}</div>`;
  });
}

/**
 * One step: who it is, and what they are learning.
 * @param {import("./panel.js").Panel} panel
 */
function setUp(panel) {
  const { app } = panel;
  const { python, device: store } = app;
  const kinds = panel.load(() => python.call("kinds_of_game", {}));

  /** @param {Record<string, string>} values */
  async function start({ name, kind }) {
    const values = { new_id: randomId(), name, animals: AVATARS };
    const { player, isChild } = await store.ask("add_child", values);
    async function begin() {
      await dealAhead({ python, store, playerId: player }, kinds.value?.[kind].rules ?? {});
      if (!isChild) await store.ask("make_child", { player, guest_id: randomId() });
      // If the panel was closed meanwhile, the user is back at their game, so the seat stays.
      if (!panel.signal.aborted) playAs(app, player);
    }
    if (isChild) return begin();
    if (panel.signal.aborted) return;
    const namesake = { name: store.findPlayer(player)?.name };
    confirm(app, t("tutor.takeOver", namesake), t("tutor.takeOver.warning", namesake), begin);
  }

  /**
   * @param {import("../python/bridge.js").Ruleset} rules
   * @param {number} place
   */
  const choice = ({ kind }, place) => html`
    <label>
      <input type="radio" name="kind" value=${kind.name} ?checked=${place === 0}>
      <b>${t("tutor.age", { age: kind.fromAge })}</b>
      <span>${t(`kind.${kind.name}`)}</span>
      ${kindPicture(kind)}
    </label>`;
  const fields = () => html`
    <p>${t("tutor.about")}</p>
    ${textField(t("tutor.name"), "name")}
    <fieldset class="learning">
      <legend>${t("tutor.learning")}</legend>
      ${Object.values(kinds.value ?? {}).map(choice)}
    </fieldset>
    <p class="fine">${t("tutor.locked")}</p>`;
  return () => (kinds.value ? form(fields(), t("tutor.start"), start) : waiting());
}
