// The way in to the grown-up's side of Little player: the children, and setting one up.

import { html } from "lit-html";
import { python } from "../python/python.js";
import { randomId } from "../storage/ids.js";
import { ask } from "../storage/ledger.js";
import { player, players } from "../storage/players.js";
import { AVATARS } from "../ui/avatars.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { openChild, playAs, playerRow, visitorView } from "./child.js";
import { openClassLink } from "./class-link.js";
import { kindPicture } from "./kinds.js";
import { showPanel } from "./panel.js";
import { form, row, textField, waiting } from "./parts.js";

/** Behind the lock, this is the screen of the child at the table. */
export function openLittle() {
  if (player.value.isVisitor) return showPanel("little.title", () => visitorView);
  if (player.value.little) return openChild(player.value.id);
  const children = players.value.filter(({ little }) => little);
  const list = () => html`
    <div class="rows">
      ${children.map((child) => playerRow(child, nameOf(child), () => openChild(child.id)))}
      ${row("plus", t("tutor.add"), () => showPanel("tutor.add", setUp))}
    </div>`;
  showPanel("little.title", (panel) => {
    const view = children.length ? list : setUp(panel);
    return () => html`
      ${view()}
      <div class="rows">${row("qr-code", t("class.title"), openClassLink, t("class.detail"))}</div>`;
  });
}

/** One step: who it is, and what they are learning. @param {import("./panel.js").Panel} panel */
function setUp(panel) {
  const kinds = panel.follow(() => python.call("kinds_of_game", {}));

  /** @param {Record<string, string>} values */
  async function start({ name, kind }) {
    const child = { new_id: randomId(), name, animals: AVATARS };
    playAs(await ask("add_child", child), kinds.value?.[kind].rules);
  }

  /** @param {[string, import("../python/bridge.js").KindOfGame]} entry @param {number} place */
  const choice = ([kind, { fromAge }], place) => html`
    <label>
      <input type="radio" name="kind" value=${kind} ?checked=${place === 0}>
      <b>${t("tutor.age", { age: fromAge })}</b>
      <span>${t(`kind.${kind}`)}</span>
      ${kindPicture(kind === "ranks" ? "classic" : kind)}
    </label>`;
  const fields = () => html`
    <p>${t("tutor.about")}</p>
    ${textField(t("tutor.name"), "name")}
    <fieldset class="learning">
      <legend>${t("tutor.learning")}</legend>
      ${Object.entries(kinds.value ?? {}).map(choice)}
    </fieldset>
    <p class="fine">${t("tutor.locked")}</p>`;
  return () => (kinds.value ? form(fields(), t("tutor.start"), start) : waiting());
}
