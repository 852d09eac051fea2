// A card's face is text, a path and a picture, which the browser can paint again whenever it needs:
// after a font arrives, or after its GPU process is lost.

import { FILES } from "../release.js";
import { find, setText } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { indexOf } from "../words/table.js";
import { pathOf, pipsOf } from "./pips.js";

const PICTURED = FILES.cards.names.filter((name) => /^[JQKX]/.test(name));
/** A narrower card has one large index and one pip, which can still be read. */
const SMALL_PX = 66;
const CORNERS = [-1, 1].map((end) => ({ x: end * 93, y: end * 86, size: end * -28 }));
const SMALL = { corners: [{ x: 68, y: -110, size: 72 }], pips: [{ x: 0, y: 62, size: 150 }] };

/**
 * Each court's picture is of its top half, and is shown twice. The two images are loaded once, and
 * are moved to whichever card element needs them.
 * @type {Map<string, HTMLImageElement[]>}
 */
const pictures = new Map();

/**
 * What each face shows, so that it isn't drawn again.
 * @type {WeakMap<Element, string>}
 */
const looks = new WeakMap();

/** A new card's element, with no face drawn yet. */
export function blankCard() {
  const template = /** @type {HTMLTemplateElement} */ (find("#card")).content;
  return find(".card", document.importNode(template, true));
}

/** Decode the pictures one at a time, so that no tap waits behind them all. */
export async function preloadFaces() {
  for (const name of PICTURED) await Promise.allSettled([halvesOf(name)[0].decode()]);
}

/**
 * @param {HTMLElement} element
 * @param {string} card
 * @param {string} rank
 * @param {number} width
 */
export function showFace(element, card, rank, width) {
  const face = element.children[0];
  const [picture, index, otherIndex, svg] = face.children;
  const suit = card.slice(-1);
  const isSmall = width < SMALL_PX;
  const isPictured = PICTURED.includes(card);
  const look = `${card} ${indexOf(rank)} ${isSmall}`;
  // Its picture may have gone to another card meanwhile.
  if (looks.get(face) === look && picture.hasChildNodes() === isPictured) return;
  looks.set(face, look);
  face.className = `face suit-${suit}${isSmall ? " small" : ""}${isPictured ? " court" : ""}`;
  picture.replaceChildren(...(isPictured ? halvesOf(card) : []));
  for (const each of [index, otherIndex]) setText(each, indexOf(rank));
  const pips = isSmall ? SMALL.pips : pipsOf(Number(rank) || 1);
  svg.children[0].setAttribute("d", pathOf(suit, isPictured ? [] : pips));
  svg.children[1].setAttribute("d", pathOf(suit, isSmall ? SMALL.corners : CORNERS));
}

/** @param {string} name */
function halvesOf(name) {
  const known = pictures.get(name);
  if (known) return known;
  // One that fails is asked for again when its card is next played.
  const settings = { src: pictureUrl(name, "png"), alt: "", onerror: () => pictures.delete(name) };
  const halves = [0, 1].map(() => Object.assign(new Image(), settings));
  pictures.set(name, halves);
  return halves;
}
