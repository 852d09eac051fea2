// The one dialog in which every panel appears. Panels stack, so that Back works.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find, iconButton } from "../page/dom.js";
import { explain, t } from "../words/i18n.js";

/**
 * @typedef {object} Panel
 * @property {() => string} title
 * @property {() => unknown} view
 * @property {() => unknown} [refresh] Runs whenever the panel comes to the front.
 */

const dialog = /** @type {HTMLDialogElement} */ (find("#panel"));
/** @type {Panel[]} */
let stack = [];
let message = { text: "", isError: false };
let isBusy = false;

dialog.addEventListener("close", () => dialog.open || clear());
dialog.addEventListener("pointerdown", (event) => event.target === dialog && closePanels());

/** @param {Panel} panel */
export function openPanel(panel) {
  stack = dialog.open ? [...stack, panel] : [panel];
  if (!dialog.open) dialog.showModal();
  showFront();
}

export function goBack() {
  stack.pop();
  if (stack.length) showFront();
  else closePanels();
}

export function closePanels() {
  dialog.close();
  clear();
}

/** A line at the foot of the panel, read out by screen readers. @param {string} text */
export function say(text, isError = false) {
  message = { text, isError };
  redrawPanel();
}

/** Do what a button asks, once, and show any failure in the panel. @param {() => unknown} work */
export async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  say("");
  try {
    await work();
  } catch (error) {
    say(explain(error), true);
  }
  isBusy = false;
  redrawPanel();
}

export function redrawPanel() {
  const panel = stack.at(-1);
  if (!panel) return;
  const hadFocus = dialog.contains(document.activeElement);
  const body = html`
    <div class="panel-body" tabindex="0" role="group" aria-labelledby="panel-title"
      aria-busy=${isBusy}>${panel.view()}</div>`;
  const view = html`
    <div class="panel-head">
      ${stack.length > 1 ? iconButton("chevron-left", t("action.back"), goBack) : nothing}
      <h2 id="panel-title" tabindex="-1">${panel.title()}</h2>
      ${iconButton("x", t("action.close"), closePanels)}
    </div>
    ${keyed(panel, body)}
    <p class="panel-message ${message.isError ? "error" : ""}" role="status">${message.text}</p>`;
  render(view, dialog);
  if (hadFocus && !dialog.contains(document.activeElement)) find("#panel-title").focus();
}

function showFront() {
  say("");
  find("#panel-title").focus();
  Promise.resolve(stack.at(-1)?.refresh?.()).then(redrawPanel, (error) =>
    say(explain(error), true),
  );
}

function clear() {
  stack = [];
  render(nothing, dialog);
}
