// The lock on a child's table. A grown-up opens it by typing the answer to a multiplication.
// It opens at the top of the screen, where a phone's keyboard can't cover it.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { find } from "../../ui/dom.js";
import { icon, words } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";

const field = () => /** @type {HTMLInputElement} */ (find("#gate input"));

/**
 * Gives the lock's view.
 * @param {import("../../game/session.js").Session} session
 * @param {() => unknown} onUnlock
 */
export function startGate({ deal, signal: until }, onUnlock) {
  const factors = signal(/** @type {number[]} */ ([]));
  const isMissed = signal(false);
  const isOpen = () => factors.value.length > 0;

  /** A child who is learning the times tables gets a product from beyond them. */
  function open() {
    const lowest = deal.value?.kind.knowsTables ? [16, 2] : [6, 6];
    factors.value = lowest.map((from) => from + Math.floor(Math.random() * 4));
    isMissed.value = false;
    field().value = "";
    // A child's stray tap on the lock must not bring up a keyboard over the cards.
    if (matchMedia("(pointer: fine)").matches) field().focus();
  }

  /**
   * Every answer has two digits, so the second one submits it.
   * @param {Event} event
   */
  function check(event) {
    event.preventDefault();
    const typed = field().value.normalize("NFKC").trim();
    if (Number(typed) === factors.value[0] * factors.value[1]) {
      close();
      onUnlock();
      return;
    }
    isMissed.value = typed.length >= (event.type === "submit" ? 1 : 2);
    if (isMissed.value) field().value = "";
  }

  function close() {
    if (document.activeElement?.matches("#gate *")) find("#flip").focus();
    if (isOpen()) factors.value = [];
  }

  /** @param {Event} event */
  function closeIfOutside({ target }) {
    if (!Object(target).closest("#gate, #lock")) close();
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal: until });
  addEventListener("pointerdown", closeIfOutside, { signal: until });

  return () => html`
    <button id="lock" class="tool" aria-label=${t("gate.lock")} aria-expanded=${isOpen()}
      @click=${() => (isOpen() ? close() : open())}>${icon("lock")}</button>
    <form id="gate" class="gate ${isMissed.value ? "missed" : ""}" ?hidden=${!isOpen()} @submit=${check}>
      <p role="status">${words(t(isMissed.value ? "gate.wrong" : "gate.ask"))}</p>
      <label translate="no">${factors.value.join(" × ")} =
        <input inputmode="numeric" autocomplete="off" @input=${check}></label>
    </form>`;
}
