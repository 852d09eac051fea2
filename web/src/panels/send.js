// Getting a message to a friend: by the system's share sheet, the clipboard, or a code for a camera.

import { html } from "lit-html";
import { encode } from "uqr";
import { words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { say } from "./panel.js";
import { button } from "./parts.js";

/** @typedef {{text: string, link: string}} Message */

/**
 * The link comes last and alone, where no chat app can glue anything to it.
 * @param {Message} message
 */
const whole = ({ text, link }) => `${text}\n${link}`;

/**
 * The message as the friend will get it, and the ways to send it.
 * @param {Message} message
 */
export const messageView = (message) => html`
  <p class="quote" data-testid="message" translate="no">${words(whole(message))}</p>
  <div class="buttons">
    ${button(t("share" in navigator ? "share.send" : "share.copyMessage"), () => send(message), "primary")}
    ${button(t("share.copy"), () => copy(message.link))}
  </div>`;

/**
 * Send a message without waiting for a tap on Send. Browsers allow that only just after another
 * tap, so after a long wait for Python the player has to press the panel's own button.
 * With no share sheet, a mere invitation is copied as its link, and anything with news as a whole.
 * @param {Message} message
 */
export function sendAtOnce(message) {
  const hasNews = message.text.includes("\n");
  if (navigator.userActivation?.isActive !== false)
    return send(message, hasNews ? whole(message) : message.link);
}

/** @param {string} link */
export function qrCode(link) {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((line, y) =>
    line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg class="qr" role="img" aria-label=${t("share.qr")} viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff"></rect>
      <path d=${squares.join("")} fill="#000"></path>
    </svg>`;
}

/**
 * @param {Message} message
 * @param {string} [copied] What to copy instead, if there is no share sheet.
 */
async function send(message, copied = whole(message)) {
  try {
    await navigator.share({ text: message.text, url: message.link });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copy(copied);
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say(t(text.includes("\n") ? "share.copiedMessage" : "share.copiedLink"));
  } catch {
    say(t("share.byHand"));
  }
}
