// The cards beneath a war: those that tied, and those laid face down.

import { paintFace, sizeCanvas } from "./faces.js";
import { fan } from "./fan.js";
import { cue, move, over } from "./motion.js";

/** @import { Half } from "./sides.js" */
/** @import { Face } from "./faces.js" */
/** @typedef {{element: HTMLElement, canvas: HTMLCanvasElement, at: DOMRect}} Buried */

/** Beside the card in play. */
const WIDEST = 0.62;

/** @type {Record<Half["side"], Buried[]>} */
const lying = { you: [], computer: [] };

/** Used again, because a new canvas costs more than painting one. @type {Omit<Buried, "at">[]} */
const spare = [];

function newCard() {
  const element = document.createElement("div");
  const canvas = Object.assign(document.createElement("canvas"), { width: 0 });
  return { element, canvas: element.appendChild(canvas) };
}

/**
 * Add those that aren't there yet: the tied card from its spot, and the rest from the deck.
 * @param {Half} half
 * @param {(Face & {down: boolean})[]} faces
 * @param {number} until
 */
export function bury(half, faces, until) {
  const cards = lying[half.side];
  const origins = cards.map(({ at }) => at);
  const fresh = faces.slice(cards.length);
  if (!fresh.length) return;
  for (const { card, down } of fresh) {
    const { element, canvas } = spare.pop() ?? newCard();
    element.className = down ? "down" : "";
    element.dataset.card = card;
    cards.push({ element, canvas, at: new DOMRect() });
  }
  placeBuried(half);
  // Painted before they join the page, which would otherwise be restyled for each.
  const added = cards.slice(origins.length);
  for (const [index, { canvas }] of added.entries()) paintFace(canvas, fresh[index]);
  half.buried.append(...added.map(({ element }) => element));
  for (const [index, { element, at }] of cards.entries()) {
    const turn = index - origins.length;
    const home = over(at, at);
    if (turn <= 0) {
      move(element, [0, over(at, origins[index] ?? half.at.spot)], [until / 2, home]);
      continue;
    }
    const start = (until * 0.7 * turn) / fresh.length;
    const [unseen, inDeck] = [over(at, half.at.deck, 0, 0), over(at, half.at.deck)];
    move(element, [start, unseen], [start, inDeck], [start + until / 2, home]);
  }
}

/** @param {Half} half */
export function placeBuried({ side, at }) {
  const places = fan(lying[side].length, at.buried, at.spot.width * WIDEST);
  for (const [index, card] of lying[side].entries()) {
    const { x, y, width } = places[index];
    card.at = new DOMRect(at.buried.x + x, at.buried.y + y, width, width * 1.4);
    Object.assign(card.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    if (card.canvas.width < width * devicePixelRatio - 1) sizeCanvas(card.canvas, width);
  }
}

/** Turn them up one by one, to show what the war was for. @param {Half} half @param {number} from */
export function showBuried({ side }, from) {
  const hidden = lying[side].filter(({ element }) => element.matches(".down"));
  const time = (1 - from) / 3;
  for (const [index, { element, canvas }] of hidden.entries()) {
    const start = from + (time * 1.5 * index) / hidden.length;
    element.className = "turned";
    move(canvas, [start, "scale(0, 1)"], [start + time, "scale(1, 1)"]);
  }
}

/** @param {Half} half @param {DOMRect | null} pile @param {number} from @param {number} to */
export function sweepBuried({ side }, pile, from, to) {
  for (const { element, canvas, at } of lying[side].splice(0)) {
    element.classList.add("gone");
    cue(pile ? 1 : 0, () => {
      element.remove();
      spare.push({ element, canvas });
    });
    if (!pile) continue;
    const arrives = from + (to - from) * 0.8;
    move(element, [from, over(at, at)], [arrives, over(at, pile)], [to, over(at, pile, 0)]);
  }
}
