// Playing a particular deal, named by a word or a link.

import { html } from "lit-html";
import { visit } from "../game/address.js";
import { t } from "../words/i18n.js";
import { closePanels, isInFront, openPanel } from "./panel.js";
import { form } from "./parts.js";
import { rulesField } from "./rules-field.js";

/** @param {import("./links.js").Needs} needs */
export function openPlayADeal(needs) {
  const { python, game } = needs;
  // Classic whatever was last played, so that two friends who type one word get one game.
  const choice = rulesField(needs);

  /** @param {Record<string, string>} values */
  async function play({ text, rules }) {
    const reading = await python.call("pasted", { text, rules: choice.rulesOf(rules) });
    if (!reading.deal || !isInFront(panel)) return;
    closePanels();
    await visit(game, reading.deal, { origin: "link", opponent: reading.opponent });
    game.read.emit(reading);
  }

  // An <input> would turn the line break in a broken link into a space.
  const fields = () => html`
    <label class="form-field">${t("deal.field")}
      <textarea name="text" rows="2" dir="auto" required enterkeyhint="go" autocomplete="off"
        autocapitalize="off" spellcheck="false" @keydown=${submitOnEnter}></textarea>
    </label>
    ${choice.view()}
    <p class="fine">${t("deal.rules.about")}</p>`;
  const panel = openPanel({
    title: () => t("deal.title"),
    refresh: choice.load,
    view: () => html`<p>${t("deal.about")}</p>${form(fields(), t("action.play"), play)}`,
  });
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ (event.target).form?.requestSubmit();
}
