// The lock on the grown-up's side: a product to type, which a keyboard or a screen reader can do.
// It opens at the top of the screen, where a phone's keyboard can't cover it.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { deal } from "../../game/current.js";
import { find } from "../../ui/dom.js";
import { openPanel } from "../../ui/open.js";
import { icon, words } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";

const riddle = signal({ factors: [6, 6], isMissed: false });
/** A child's stray tap on the lock must not bring up a keyboard over the cards. */
const hasKeys = matchMedia("(pointer: fine)").matches;

export const gateView = () => html`
  <button id="lock" class="tool" popovertarget="gate" aria-label=${t("gate.lock")} @click=${reset}>
    ${icon("lock")}
  </button>
  <form id="gate" class="gate ${riddle.value.isMissed ? "missed" : ""}" popover @submit=${check}>
    <p role="status">${words(t(riddle.value.isMissed ? "gate.wrong" : "gate.ask"))}</p>
    <label translate="no">${riddle.value.factors.join(" × ")} =
      <input inputmode="numeric" autocomplete="off" ?autofocus=${hasKeys} @input=${check}>
    </label>
  </form>`;

/** A child who is learning the times tables gets a product from beyond them. */
function reset() {
  const lowest = ["×", "/"].includes(deal.value?.sign ?? "") ? [16, 2] : [6, 6];
  const factors = lowest.map((from) => from + Math.floor(Math.random() * 4));
  riddle.value = { factors, isMissed: false };
  /** @type {HTMLFormElement} */ (find("#gate")).reset();
}

/** Every answer has two digits, so the second one submits it. @param {Event} event */
function check(event) {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (find("#gate input"));
  const typed = input.value.normalize("NFKC").trim();
  const { factors } = riddle.value;
  const isWhole = typed.length >= (event.type === "submit" ? 1 : 2);
  const isRight = Number(typed) === factors[0] * factors[1];
  riddle.value = { factors, isMissed: isWhole && !isRight };
  if (isWhole) input.value = "";
  if (!isRight) return;
  find("#gate").hidePopover();
  openPanel("little");
}
