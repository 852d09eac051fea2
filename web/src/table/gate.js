// The way out of Little player: a product to type, which a toddler won't, and a keyboard or a
// screen reader can. It opens beside the lock, so a stray tap there stops nothing.

import { find, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";

const [lock, gate] = [find("#lock"), find("#gate")];
const input = /** @type {HTMLInputElement} */ (find("input", gate));
let product = 0;

/** @param {() => unknown} leave */
export function bindGate(leave) {
  lock.addEventListener("click", (event) => {
    const [one, other] = [0, 1].map(() => 6 + Math.floor(Math.random() * 4));
    product = one * other;
    setText(find("span", gate), t("little.gate", { sum: `${one} × ${other}` }));
    openGate(Boolean(gate.hidden));
    // A finger's tap must not bring up the keyboard over the cards.
    if (event.detail === 0) input.focus();
  });
  input.addEventListener("input", () => {
    if (Number(input.value.normalize("NFKC")) !== product) return;
    openGate(false);
    leave();
  });
}

/** @param {boolean} isOpen */
export function openGate(isOpen) {
  if (gate.hidden !== isOpen) return;
  if (input === document.activeElement) find("#flip").focus();
  input.value = "";
  gate.hidden = !isOpen;
  lock.setAttribute("aria-expanded", String(isOpen));
}
