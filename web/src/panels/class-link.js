// For a teacher: one link that opens a kind of game in Little player, and its code for a projector.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { addressOf } from "../game/address.js";
import { t } from "../words/i18n.js";
import { showPanel } from "./panel.js";
import { button, selectField, toggle, waiting } from "./parts.js";
import { messageView, qrCode } from "./send.js";

/**
 * @param {object} kinds
 * @param {string} chosen
 * @param {(kind: string) => unknown} choose
 */
export function kindField(kinds, chosen, choose) {
  /** @type {[string, string][]} */
  const options = Object.keys(kinds).map((kind) => [kind, t(`kind.${kind}`)]);
  return selectField(t("tutor.kind"), "kind", options, chosen, choose);
}

/** @param {import("../main.js").App} app */
export const openClassLink = (app) =>
  showPanel(app, "class.title", (panel) => {
    const kind = signal("numbers");
    const same = signal(false);
    const kinds = panel.load(() => app.python.call("kinds_of_game", {}));
    const address = panel.load(async () => {
      const choices = { kind: kind.value, same_deal: same.value };
      return addressOf({ link: await app.python.call("class_link", choices) });
    });
    const project = () =>
      showPanel(app, `kind.${kind.value}`, (shown) => {
        shown.fillsScreen = true;
        return () => html`<div class="projector">${qrCode(address.value ?? "")}</div>`;
      });
    return () => {
      const link = address.value;
      if (!kinds.value || !link) return waiting();
      return html`
        <p>${t("class.about")}</p>
        ${kindField(kinds.value, kind.value, (chosen) => (kind.value = chosen))}
        ${toggle(t("class.same"), same.value, (isOn) => (same.value = isOn))}
        ${button(t("class.project"), project, "primary")}
        ${messageView({ text: t(`kind.${kind.value}`), link })}`;
    };
  });
