// A card's face is text, a path and a picture, which the browser can paint again whenever it needs:
// after a font arrives, or after its GPU process is lost.

import { FILES } from "../release.js";
import { pictureUrl } from "../ui/pictures.js";
import { indexOf } from "../words/table.js";
import { pathOf, pipsOf } from "./pips.js";

const PICTURED = FILES.cards.names.filter((name) => /^[JQKX]/.test(name));
/** A narrower card has one large index and one pip, which can still be read. */
const SMALL_PX = 66;
const CORNERS = [-1, 1].map((end) => ({ x: end * 92, y: end * 82, size: end * -30 }));
const SMALL = { corners: [{ x: 68, y: -110, size: 72 }], pips: [{ x: 0, y: 62, size: 150 }] };

/** Held, so that the browser keeps them ready. @type {HTMLImageElement[]} */
const pictures = [];

/** One at a time, so that no tap waits behind them all. */
export async function preloadFaces() {
  for (const name of PICTURED.slice(pictures.length)) {
    const picture = Object.assign(new Image(), { src: pictureUrl(name, "png") });
    pictures.push(picture);
    // One that fails is asked for again when its card is played.
    await picture.decode().catch(() => {});
  }
}

/** @param {HTMLElement} element @param {string} card @param {string} rank @param {number} width */
export function showFace(element, card, rank, width) {
  const face = /** @type {HTMLElement} */ (element.firstElementChild);
  const [pips, corners] = face.querySelectorAll("path");
  const [suit, isSmall, isPictured] = [card.slice(-1), width < SMALL_PX, PICTURED.includes(card)];
  element.dataset.card = card;
  face.dataset.index = indexOf(rank);
  face.className = `face suit-${suit}${isSmall ? " small" : ""}${isPictured ? " court" : ""}`;
  if (isPictured)
    for (const half of face.querySelectorAll("img")) half.src = pictureUrl(card, "png");
  const middle = isPictured ? [] : isSmall ? SMALL.pips : pipsOf(Number(rank) || 1);
  pips.setAttribute("d", pathOf(suit, middle));
  corners.setAttribute("d", pathOf(suit, isSmall ? SMALL.corners : CORNERS));
}
