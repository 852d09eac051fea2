// A picture of each kind of game: a few cards that show what it is about.

import { html, nothing } from "lit-html";
import { icon } from "../ui/templates.js";
import { t } from "../words/i18n.js";

/**
 * Each card's rank, and any sign between them.
 * @type {Record<string, string>}
 */
const CARDS = {
  fives: "3 5",
  numbers: "7 10",
  sums: "3 + 4",
  differences: "9 − 2",
  products: "6 × 7",
  fractions: "3 / 4",
  classic: "Q K A",
  quick: "K",
  brisk: "Q",
  bataille: "7 8 J",
  pyanitsa: "6 > A",
  custom: "X",
};
/** @type {Record<string, string>} */
const ICONS = { quick: "timer", brisk: "wind", custom: "house" };

/** @param {string | null} preset Null for a family's own mix. */
export function kindPicture(preset) {
  const kind = preset ?? "custom";
  const isFan = /^[\w ]+$/.test(CARDS[kind]);
  /** @param {string} part */
  const drawn = (part) =>
    /\w/.test(part) ? html`<b>${Number(part) || t(`index.${part}`)}</b>` : html`<i>${part}</i>`;
  return html`
    <span class="kind-picture ${isFan ? "fan" : ""}" data-kind=${kind} aria-hidden="true" translate="no">
      ${CARDS[kind].split(" ").map(drawn)}${ICONS[kind] ? icon(ICONS[kind]) : nothing}
    </span>`;
}
