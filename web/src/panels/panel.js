// The one dialog in which every panel appears. Panels stack, so that their Back button works.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { panelClosed, panelOpened } from "../page/back.js";
import { find, iconButton, words } from "../page/dom.js";
import { explain, t } from "../words/i18n.js";

/**
 * @typedef {object} Panel
 * @property {() => string} title
 * @property {() => unknown} view
 * @property {() => unknown} [refresh] Runs whenever the panel comes to the front.
 * @property {() => unknown} [closed]
 * @property {{text: string, isError: boolean}} [message]
 */

const dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
/** @type {Panel[]} */
const stack = [];

dialog.addEventListener("close", () => dialog.open || closePanels());
dialog.addEventListener("cancel", closePanels);
dialog.addEventListener("pointerdown", (event) => event.target === dialog && closePanels());

/** @param {Panel} panel */
export function openPanel(panel) {
  stack.push(panel);
  if (!dialog.open) dialog.showModal();
  panelOpened(closePanels);
  showFront();
  return panel;
}

export function goBack() {
  if (stack.length < 2) return closePanels();
  stack.pop()?.closed?.();
  showFront();
}

export function closePanels() {
  dialog.close();
  panelClosed();
  render(nothing, dialog);
  for (const panel of stack.splice(0).reverse()) panel.closed?.();
}

/** Slow work asks this before it moves the player anywhere. @param {Panel} panel */
export const isInFront = (panel) => stack.at(-1) === panel;

/** A line at the foot of a panel, read out by screen readers. @param {string} text */
export function say(text, isError = false, panel = stack.at(-1)) {
  if (panel) panel.message = { text, isError };
  redrawPanel();
}

/**
 * Do what a control asks, and show any failure in its panel. Only that control waits.
 * @param {() => unknown} work @param {Element | null} [control]
 */
export async function attempt(work, control) {
  const panel = stack.at(-1);
  if (control?.hasAttribute("aria-busy")) return;
  control?.setAttribute("aria-busy", "true");
  say("");
  try {
    await work();
  } catch (error) {
    say(explain(error), true, panel);
  }
  control?.removeAttribute("aria-busy");
  redrawPanel();
}

export function redrawPanel() {
  const panel = stack.at(-1);
  if (!panel) return;
  const hadFocus = dialog.contains(document.activeElement);
  const body = html`
    <div class="panel-body" tabindex="0" role="group" aria-labelledby="panel-title">${panel.view()}</div>`;
  const { text = "", isError = false } = panel.message ?? {};
  const view = html`
    <div class="panel-head">
      ${stack.length > 1 ? iconButton("chevron-left", t("action.back"), goBack) : nothing}
      <h2 id="panel-title" tabindex="-1">${words(panel.title())}</h2>
      ${iconButton("x", t("action.close"), closePanels)}
    </div>
    ${keyed(panel, body)}
    <p class="panel-message ${isError ? "error" : ""}" role="status">${words(text)}</p>`;
  render(view, dialog);
  if (hadFocus && !dialog.contains(document.activeElement)) find("#panel-title").focus();
}

async function showFront() {
  const panel = stack.at(-1);
  say("");
  find("#panel-title").focus();
  try {
    await panel?.refresh?.();
    redrawPanel();
  } catch (error) {
    say(explain(error), true, panel);
  }
}
