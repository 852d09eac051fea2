// Playing a particular deal, named by a word or a link.

import { html } from "lit-html";
import { t } from "../words/i18n.js";
import { closePanels, showPanel } from "./panel.js";
import { form } from "./parts.js";
import { rulesField } from "./rules-field.js";

/** @param {import("../main.js").App} app */
export const openPlayADeal = (app) =>
  showPanel(app, "deal.title", (panel) => {
    // Classic whatever was last played, so that two friends who type one word get one game.
    const rulesView = rulesField(panel, { preset: "classic", houseRules: {} });

    /** @param {Record<string, string>} values */
    async function play({ text, rules }) {
      const { signal } = app.seat.session.peek();
      const reading = await app.python.call("pasted", { text, rules: JSON.parse(rules) });
      if (panel.signal.aborted || signal.aborted) return;
      closePanels();
      app.seat.openLink(Promise.resolve(reading), Boolean(reading.little));
    }

    // An <input> would turn the line break in a broken link into a space.
    const fields = () => html`
      <label class="form-field">${t("deal.field")}
        <textarea name="text" rows="2" dir="auto" required enterkeyhint="go" autocomplete="off"
          autocapitalize="off" spellcheck="false" @keydown=${submitOnEnter}></textarea>
      </label>
      ${rulesView()}
      <p class="fine">${t("deal.rules.about")}</p>`;
    return () => html`<p>${t("deal.about")}</p>${form(fields(), t("action.play"), play)}`;
  });

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ (event.target).form?.requestSubmit();
}
