// Messages above the table. Notices stay until dealt with; a hint passes by itself.

import { html, nothing, render } from "lit-html";
import { t } from "../words/i18n.js";
import { find, iconButton, words } from "./dom.js";

/**
 * @typedef {object} Notice Its text is a function so that it follows the language.
 * @property {() => string} text
 * @property {{label: string, run: () => unknown}} [action] The label is a catalogue key.
 * @property {boolean} [isPermanent] It has no close button: it describes a state.
 */

/** There is room for one. These go first, in this order. */
const URGENCY = [
  "engine",
  "error",
  "mode",
  "ignored",
  "storage",
  "account",
  "import",
  "language",
  "left",
  "loop",
  "offline",
  "update",
];
const HINT_MS = 4000;

/** @type {Map<string, Notice>} */
const notices = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let hintTimer;

/**
 * Replaces any notice of the same kind.
 * @param {string} kind
 * @param {Notice} notice
 */
export function notify(kind, notice) {
  notices.set(kind, notice);
  drawNotices();
}

/** @param {string} kind */
export function withdraw(kind) {
  if (notices.delete(kind)) drawNotices();
}

/** @param {string} text */
export function hint(text) {
  const line = find("#hint");
  line.textContent = text;
  clearTimeout(hintTimer);
  hintTimer = setTimeout(() => line.replaceChildren(), HINT_MS);
}

export function drawNotices() {
  const kind = [...URGENCY, ...notices.keys()].find((each) => notices.has(each));
  const notice = kind && notices.get(kind);
  const area = find("#notices");
  const hadFocus = area.contains(document.activeElement);
  render(notice ? view(kind, notice) : nothing, area);
  if (hadFocus && !area.contains(document.activeElement)) find("#flip").focus();
}

/** @param {string} kind @param {Notice} notice */
function view(kind, { text, action, isPermanent }) {
  const offer =
    action &&
    html`<button class="button primary" @click=${action.run}>${words(t(action.label))}</button>`;
  return html`
    <div class="notice" data-kind=${kind}>
      <p>${words(text())}</p>
      ${offer}
      ${isPermanent ? nothing : iconButton("x", t("action.dismiss"), () => withdraw(kind))}
    </div>`;
}
