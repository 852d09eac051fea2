// The cards on the table, and the piles. A card's element is used again once it has been swept up.

import { find, setText } from "../ui/dom.js";
import { rankOf } from "../words/table.js";
import { showFace } from "./faces.js";
import { move, SPRING } from "./motion.js";
import { arrange, TALL } from "./places.js";
import { HALVES, SIDES } from "./sides.js";

/** @import { Deal, Frame, Side } from "../python/bridge.js" */
/** @import { Script } from "../game/pace.js" */
/** @import { Place } from "./places.js" */
/** @import { Half } from "./sides.js" */
/** @typedef {{element: HTMLElement, place: Place, isDown: boolean, size: number}} Card */

const CARDS_TO_A_LAYER = 9;
const BEST_SIZE = 1.12;
const NOWHERE = { x: 0, y: 0, width: 0 };

const layer = find("#cards");
const template = /** @type {HTMLTemplateElement} */ (find("#card")).content;
/** @type {Record<Side, {lying: Card[], spare: Card[]}>} */
const cards = { you: { lying: [], spare: [] }, computer: { lying: [], spare: [] } };
/** @type {[Frame, Deal] | undefined} */
let laid;

/**
 * Lay a frame's cards, with nothing yet to say who has won them.
 * @param {Frame} frame @param {Deal} deal @param {Script} script
 * @param {Frame} [before] The frame on the table, if this one follows it.
 */
export function layCards(frame, deal, script, before) {
  laid = [frame, deal];
  for (const half of Object.values(HALVES)) {
    const { side, at } = half;
    const { lying, spare } = cards[side];
    const leaving = before?.round === frame.round ? [] : lying.splice(0);
    const origins = lying.map(({ place }) => place);
    while (lying.length < frame[side].laid.length) lying.push(spare.pop() ?? newCard(side));
    // A hidden card gives up its layers. Those that leave now are the first to be used again.
    for (const { element } of spare) element.hidden = true;
    spare.push(...leaving);
    for (const [index, card] of leaving.entries()) {
      sweep(card, before?.winner, (script.swept * index) / leaving.length);
    }

    for (const [index, card] of lying.entries()) card.isDown = frame[side].laid[index].down;
    placeSide(half, frame, deal);
    for (const [index, card] of lying.entries()) {
      const turn = index - origins.length;
      card.element.dataset.mark = "";
      if (turn >= 0) fly(card, centreOf(at.deck), script, turn);
      else move(card.element, [0, pose(card, origins[index])], [script.leaves, pose(card)]);
    }
    setText(half.value, "");
    for (const pile of /** @type {const} */ (["deck", "won"])) {
      const layers = Math.ceil(frame[side][pile] / CARDS_TO_A_LAYER);
      half[pile].dataset.height = String(Math.min(layers, 3));
    }
    if (frame[side].turnedOver) slide(half, at.won, script.leaves);
  }
}

/** After the layout has changed. */
export function placeCards() {
  if (laid) for (const half of Object.values(HALVES)) placeSide(half, ...laid);
}

/** Ring the winner's cards, and turn up what a war had buried. @param {Frame} frame @param {number} at */
export function markCards(frame, at) {
  for (const { side, value } of Object.values(HALVES)) {
    // The ring is part of the face, so it shows as the card turns.
    const up = cards[side].lying.slice(-frame[side].numbers.length);
    const mark = frame.tie ? "tied" : frame.winner === side ? "winner" : "loser";
    for (const { element } of up) element.dataset.mark = mark;
    if (up.length > 1) {
      value.textContent = `= ${frame[side].value}`;
      if (at) move(value, [at - 80, "scale(0)", SPRING], [at + 140, "scale(1)"]);
    }
    if (!frame.winner && !frame.ending) continue;

    const buried = cards[side].lying.filter(({ isDown }) => isDown);
    for (const [index, card] of buried.entries()) {
      const [faceDown, turns] = [pose(card), at + 380 + (400 * index) / buried.length];
      card.isDown = false;
      move(card.element, [turns, faceDown], [turns + 220, pose(card)]);
      if (card.element.dataset.card === frame.best) standOut(card, at + 1020);
      card.element.style.transform = pose(card);
    }
  }
}

/** Both decks come from the middle of the table. */
export function dealDecks() {
  const [one, other] = SIDES.map((side) => HALVES[side].at.deck);
  const middle = new DOMRect((one.x + other.x) / 2, (one.y + other.y) / 2);
  for (const half of Object.values(HALVES)) slide(half, middle, 600);
}

/** @param {Half} half @param {Frame} frame @param {Deal} deal */
function placeSide({ side, hand, at }, frame, deal) {
  const { lying } = cards[side];
  const [up, sign] = [frame[side].numbers.length, deal.sign];
  // An ending keeps only the cards that decided. Both sides' are laid out for the longer row.
  const isEnded = layer.matches(".ended *");
  const buried = isEnded ? 0 : Math.max(...SIDES.map((each) => frame[each].laid.length)) - up;
  const other = HALVES[side === "you" ? "computer" : "you"].at.room;
  const way = (/** @type {number} */ gap) => (isEnded ? 0 : Math.sign(Math.round(gap)));
  const toward = { x: way(other.x - at.room.x), y: way(other.y - at.room.y) };
  const hasValue = !layer.matches(":is(.ended, .little) *");
  const room = buried || sign ? at.room : at.spot;
  const places = arrange(room, toward, { sign, hasValue, buried, perWar: deal.inForce.down + up });

  for (const [index, card] of lying.entries()) {
    const { element } = card;
    const name = frame[side].laid[index].card;
    const inHand = places.up[index - lying.length + up];
    card.place = inHand ?? places.buried[index] ?? NOWHERE;
    element.hidden = card.place === NOWHERE;
    element.classList.toggle("buried", !inHand);
    element.classList.toggle("last", index === lying.length - (sign === "/" ? 2 : 1));
    element.style.fontSize = `${card.place.width}px`;
    element.style.transform = pose(card);
    showFace(element, name, rankOf(name, deal), card.place.width);
  }
  const { x, y, width, height } = places.hand;
  const box = { left: x, top: y, width, height, fontSize: places.up[0].width };
  for (const [name, pixels] of Object.entries(box)) Object(hand.style)[name] = `${pixels}px`;
  Object.assign(hand.dataset, { sign, valueAt: places.valueAt });
}

/** A war's face-down cards go one at a time. @param {Card} card @param {Place} deck @param {Script} script @param {number} turn */
function fly(card, deck, { leaves, step, downs, flight, turns, turned }, turn) {
  const start = leaves + Math.min(turn, downs) * step;
  const { element } = card;
  if (start) move(element, [start, pose(card, { ...deck, width: 0 }, true)]);
  move(element, [start, pose(card, deck, turned > 0)]);
  if (card.isDown || !turns) return move(element, [start + flight, pose(card)]);
  const faceDown = pose(card, card.place, true);
  move(element, [start + flight, faceDown], [turns, faceDown, "ease"], [turned, pose(card)]);
}

/** @param {Card} card @param {Side | null | undefined} winner @param {number} start */
function sweep(card, winner, start) {
  const { element } = card;
  if (winner) {
    const pile = centreOf(HALVES[winner].at.won);
    const [onPile, gone] = [pose(card, pile, true), pose(card, { ...pile, width: 0 }, true)];
    move(element, [start, pose(card)], [start + 340, onPile], [start + 340, gone]);
  }
  card.size = 1;
  delete element.dataset.card;
  element.style.transform = "scale(0)";
}

/** @param {Card} card @param {number} at */
function standOut(card, at) {
  const level = pose(card);
  card.size = BEST_SIZE;
  card.element.dataset.mark = "best";
  const raised = pose(card, { ...card.place, width: card.place.width * 1.3 });
  move(card.element, [at, level], [at + 180, raised], [at + 420, pose(card)]);
  move(find(".halo", card.element), [at, 0], [at + 180, 1]);
}

/** A deck comes from elsewhere. @param {Half} half @param {DOMRect} from @param {number} until */
function slide({ deck, at }, from, until) {
  const away = `translate(${from.x - at.deck.x}px, ${from.y - at.deck.y}px)`;
  move(find(".back", deck), [until / 5, away], [until, "translate(0, 0)"]);
}

/** The transform that puts a card in a place. @param {Card} card */
function pose(card, { x, y, width } = card.place, isDown = card.isDown) {
  const scale = (card.size * width) / card.place.width || 0;
  // On whole pixels, or it would be blurred.
  const [left, top] = [x - card.place.width / 2, y - (card.place.width * TALL) / 2].map(Math.round);
  return `translate(${left}px, ${top}px) rotateY(${isDown ? -180 : 0}deg) scale(${scale})`;
}

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width });

/** @param {Side} side @returns {Card} */
function newCard(side) {
  const element = find(".card", document.importNode(template, true));
  element.classList.add(side);
  return { element: layer.appendChild(element), place: NOWHERE, isDown: false, size: 1 };
}
