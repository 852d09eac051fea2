// For a teacher: one link that opens a kind of game in Little player, and its code for a projector.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { addressOf } from "../game/address.js";
import { t } from "../words/i18n.js";
import { lessonName } from "../words/rules.js";
import { lessonFields } from "./lesson.js";
import { showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { messageView, qrCode } from "./send.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("./lesson.js").Choice} [first]
 */
export const openClassLink = (app, first = { kind: "numbers" }) =>
  showPanel(app, "class.title", (panel) => {
    const choice = signal(first);
    const same = signal(false);
    const kinds = panel.load(() => app.python.call("kinds_of_game", {}));
    const address = panel.load(async () => {
      const choices = { ...choice.value, same_deal: same.value };
      return addressOf({ link: await app.python.call("class_link", choices) });
    });
    function name() {
      const { kind, chosen } = choice.value;
      return kinds.value ? lessonName({ kind: kinds.value[kind].kind, chosen }) : "";
    }
    const project = () =>
      showPanel(app, name, (shown) => {
        shown.look = "whole";
        return () => html`<div class="projector">${qrCode(address.value ?? "")}</div>`;
      });
    return () => {
      const link = address.value;
      if (!kinds.value || !link) return waiting();
      return html`
        <p>${t("class.about")}</p>
        ${lessonFields(kinds.value, choice.value, (next) => (choice.value = next))}
        ${toggle(t("class.same"), same.value, (isOn) => (same.value = isOn))}
        ${button(t("class.project"), project, "primary")}
        ${messageView({ text: name(), link })}`;
    };
  });
