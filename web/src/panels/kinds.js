// A picture of each kind of game: a few cards that show what it is about.

import { html, nothing } from "lit-html";
import { icon } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { kindName } from "../words/rules.js";
import { indexOf } from "../words/table.js";

/** @import { KindOfGame, Ruleset } from "../python/bridge.js" */

/**
 * The games with court cards all practise the same, so each has a picture of its own here.
 * @type {Record<string, {tile: string, icon?: string}>}
 */
const CARD_GAMES = {
  quick: { tile: "K", icon: "timer" },
  brisk: { tile: "Q", icon: "wind" },
  bataille: { tile: "7 8 J" },
  pyanitsa: { tile: "6 > A" },
  custom: { tile: "X", icon: "house" },
};

/** @param {Ruleset} [rules] With none, or with no preset's, the picture is of a family's own mix. */
export function presetPicture(rules) {
  const name = rules?.preset ?? "custom";
  if (rules && !CARD_GAMES[name]) return kindPicture(rules.kind);
  return picture(name, CARD_GAMES[name].tile, CARD_GAMES[name].icon);
}

/** @param {KindOfGame} kind */
const kindPicture = ({ name, tile }) => picture(name, tile);

/**
 * What a maths game's tile shows, wherever the games are listed.
 * @param {KindOfGame} kind
 */
export const kindTile = (kind) => html`
  ${kindPicture(kind)}<b>${kindName(kind.name)}</b>
  <span class="age" role="img" aria-label=${t("rules.age", { age: kind.fromAge })}>${kind.fromAge}+</span>`;

/**
 * @param {string} name
 * @param {string} tile Each card's rank, and any sign between them.
 * @param {string} [badge] An icon's name.
 */
function picture(name, tile, badge) {
  const isFan = /^[\w ]+$/.test(tile);
  /** @param {string} part */
  const drawn = (part) => (/\w/.test(part) ? html`<b>${indexOf(part)}</b>` : html`<i>${part}</i>`);
  return html`
    <span class="kind-picture ${isFan ? "fan" : ""}" data-kind=${name} aria-hidden="true" translate="no">
      ${tile.split(" ").map(drawn)}${badge ? icon(badge) : nothing}
    </span>`;
}
