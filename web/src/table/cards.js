// The cards on the table, and the piles. A card's element is used again once it has been swept up.

import { find, setData, setText } from "../ui/dom.js";
import { rankOf } from "../words/table.js";
import { blankCard, showFace } from "./faces.js";
import { move, SPRING } from "./motion.js";
import { SIDES } from "./parts.js";
import { arrange, TALL } from "./places.js";

/** @import { Deal, Frame, Side } from "../python/bridge.js" */
/** @import { Script } from "../game/pace.js" */
/** @import { Half, Table } from "./parts.js" */
/** @import { Place } from "./places.js" */
/**
 * @typedef {{element: HTMLElement, place: Place, isDown: boolean, size: number, name: string}} Card
 */

/** A pile is drawn with up to three layers, one for about this many cards. */
const CARDS_TO_A_LAYER = 9;
const BEST_SIZE = 1.12;
const NOWHERE = { x: 0, y: 0, width: 0 };

/**
 * Lay a frame's cards. Either `markCards` or `unmarkCards` must follow.
 * @param {Table} table
 * @param {{frame: Frame, deal: Deal}} scene
 * @param {Script} script
 * @param {Frame} [before] The frame on the table, if this one follows it.
 */
export function layCards(table, { frame, deal }, script, before) {
  table.laid = { frame, deal };
  const winnersPile = before?.winner && table.halves[before.winner].at.won;
  for (const half of Object.values(table.halves)) {
    const { side, lying, at } = half;
    // A war's cards join those that are lying there. A new round's take their place.
    const leaving = before?.round === frame.round ? [] : lying.splice(0);
    const origins = lying.map(({ place }) => place);
    takeCards(half, frame[side].laid.length, leaving);
    for (const [index, card] of leaving.entries()) {
      sweep(card, winnersPile, (script.swept * index) / leaving.length);
    }

    for (const [index, card] of lying.entries()) card.isDown = frame[side].laid[index].down;
    placeSide(table, half, frame, deal);
    bringToPlaces(half, origins, script);
    setText(half.value, "");
    showPiles(half, frame);
    if (frame[side].turnedOver) slide(half, at.won, script.leaves);
  }
}

/**
 * Give spare cards the faces of the next round, out of sight. The flip then has less to do, and
 * shows sooner. If another frame comes instead, they just get other faces.
 * @param {Table} table
 * @param {{frame: Frame, deal: Deal}} next
 */
export function readyCards(table, { frame, deal }) {
  const halves = Object.values(table.halves);
  const inView = halves.flatMap(({ lying }) => lying).map(({ name }) => name);
  for (const half of halves) {
    const { side, spare } = half;
    const { up } = placesFor(table, half, frame, deal);
    while (spare.length < up.length) spare.push(newCard(side));
    for (const [index, { card: name }] of frame[side].laid.entries()) {
      // A court card has only one picture, which mustn't be taken from a card that is in view.
      if (inView.includes(name)) continue;
      const isLast = index === lastOf(up, deal);
      dress(spare[index], { name, place: up[index], isUp: true, isLast }, deal);
      setData(spare[index].element, "mark", markFor(frame, side));
    }
  }
}

/**
 * Take every card off the table at once.
 * @param {Table} table
 */
export function clearCards(table) {
  table.laid = undefined;
  for (const half of Object.values(table.halves)) {
    for (const card of half.lying) sweep(card, undefined, 0);
    half.spare.push(...half.lying.splice(0));
    half.won.dataset.height = "0";
    setText(half.value, "");
  }
}

/**
 * Put the cards in their places again, after the layout has changed.
 * @param {Table} table
 */
export function placeCards(table) {
  if (!table.laid) return;
  const { frame, deal } = table.laid;
  for (const half of Object.values(table.halves)) placeSide(table, half, frame, deal);
}

/**
 * Ring the winner's cards, and turn up what a war had buried.
 * @param {Table} table
 * @param {Frame} frame
 * @param {number} at When the deciding cards can be read.
 */
export function markCards({ halves, isAsking }, frame, at) {
  for (const { side, value, lying } of Object.values(halves)) {
    // The ring is part of the face, so it shows as the card turns.
    const up = lying.slice(-frame[side].numbers.length);
    for (const { element } of up) setData(element, "mark", markFor(frame, side));
    if (up.length > 1) {
      value.textContent = `= ${frame[side].value}`;
      if (at) move(value, [at - 80, "scale(0)", SPRING], [at + 140, "scale(1)"]);
    }
    const staysBuried = isAsking && up.length > 1;
    if ((frame.winner || frame.ending) && !staysBuried) turnUpBuried(lying, frame.best, at);
  }
}

/**
 * For a child who has yet to say who has won.
 * @param {Table} table
 */
export function unmarkCards({ halves }) {
  for (const { element } of SIDES.flatMap((side) => halves[side].lying)) {
    setData(element, "mark", "");
  }
}

/**
 * Both decks come from the middle of the table.
 * @param {Table} table
 */
export function dealDecks({ halves }) {
  const yours = halves.you.at.deck;
  const theirs = halves.computer.at.deck;
  const middle = new DOMRect((yours.x + theirs.x) / 2, (yours.y + theirs.y) / 2);
  for (const half of Object.values(halves)) slide(half, middle, 600);
}

/**
 * Bring a side's cards up to this many.
 * @param {Half} half
 * @param {number} count
 * @param {Card[]} leaving Those about to be swept. They are still in view, so can't be used yet.
 */
function takeCards({ side, lying, spare }, count, leaving) {
  while (lying.length < count) lying.push(spare.shift() ?? newCard(side));
  // The browser frees the memory of a hidden card's layers.
  for (const { element } of spare) element.toggleAttribute("hidden", true);
  spare.unshift(...leaving);
}

/**
 * @param {Half} half
 * @param {Place[]} origins Where the cards lay that were on the table already.
 * @param {Script} script
 */
function bringToPlaces({ lying, at }, origins, script) {
  for (const [index, card] of lying.entries()) {
    if (index >= origins.length) fly(card, centreOf(at.deck), script, index - origins.length);
    else move(card.element, [0, pose(card, origins[index])], [script.leaves, pose(card)]);
  }
}

/**
 * @param {Half} half
 * @param {Frame} frame
 */
function showPiles(half, frame) {
  for (const pile of /** @type {const} */ (["deck", "won"])) {
    const layers = Math.ceil(frame[half.side][pile] / CARDS_TO_A_LAYER);
    setData(half[pile], "height", Math.min(layers, 3));
  }
}

/**
 * @param {Frame} frame
 * @param {Side} side
 */
function markFor({ tie, winner }, side) {
  if (tie) return "tied";
  return winner === side ? "winner" : "loser";
}

/**
 * @param {Card[]} lying
 * @param {string | undefined} best The highest buried card of either side.
 * @param {number} at
 */
function turnUpBuried(lying, best, at) {
  const buried = lying.filter(({ isDown }) => isDown);
  for (const [index, card] of buried.entries()) {
    const faceDown = pose(card);
    const turns = at + 380 + (400 * index) / buried.length;
    card.isDown = false;
    move(card.element, [turns, faceDown], [turns + 220, pose(card)]);
    if (card.name === best) standOut(card, at + 1020);
    card.element.style.transform = pose(card);
  }
}

/**
 * @param {Table} table
 * @param {Half} half
 * @param {Frame} frame
 * @param {Deal} deal
 */
function placeSide(table, half, frame, deal) {
  const { side, hand, lying } = half;
  const { sign } = deal;
  const places = placesFor(table, half, frame, deal);
  const firstUp = lying.length - frame[side].numbers.length;
  for (const [index, card] of lying.entries()) {
    const inHand = places.up[index - firstUp];
    const place = inHand ?? places.buried[index] ?? NOWHERE;
    const name = frame[side].laid[index].card;
    const isLast = index === lastOf(lying, deal);
    dress(card, { name, place, isUp: Boolean(inHand), isLast }, deal);
    card.element.dataset.card = name;
    card.element.style.transform = pose(card);
  }
  const { x, y, width, height } = places.hand;
  const box = { left: x, top: y, width, height, fontSize: places.up[0].width };
  for (const [name, pixels] of Object.entries(box)) Object(hand.style)[name] = `${pixels}px`;
  setData(hand, "sign", sign);
  setData(hand, "valueAt", places.valueAt);
}

/**
 * Give a card its face and its size.
 * @param {Card} card
 * @param {{name: string, place: Place, isUp: boolean, isLast: boolean}} look
 * @param {Deal} deal
 */
function dress(card, { name, place, isUp, isLast }, deal) {
  const { element } = card;
  Object.assign(card, { name, place });
  element.toggleAttribute("hidden", place === NOWHERE);
  if (!isUp) setData(element, "mark", "");
  element.classList.toggle("buried", !isUp);
  element.classList.toggle("last", isLast);
  element.style.fontSize = `${place.width}px`;
  showFace(element, name, rankOf(name, deal), place.width);
}

/**
 * A winner's crown goes on the card at the top right: the last, or a fraction's upper one.
 * @param {unknown[]} cards
 * @param {Deal} deal
 */
const lastOf = (cards, { kind }) => cards.length - (kind.isFraction ? 2 : 1);

/**
 * @param {Table} table
 * @param {Half} half
 * @param {Frame} frame
 * @param {Deal} deal
 */
function placesFor({ halves, isEnded, isAsking }, { side, at }, frame, deal) {
  const { sign, inForce } = deal;
  const { isFraction } = deal.kind;
  const up = frame[side].numbers.length;
  const perWar = inForce.down + up;
  if (isEnded) {
    // An ending keeps only the cards that decided, in the middle of their room.
    const cards = { sign, isFraction, hasValue: false, buried: 0, perWar };
    return arrange(sign ? at.room : at.spot, { x: 0, y: 0 }, cards);
  }
  // Both sides are laid out for the longer row, so that they look alike.
  const buried = Math.max(...SIDES.map((each) => frame[each].laid.length)) - up;
  const other = halves[side === "you" ? "computer" : "you"].at.room;
  const toward = {
    x: Math.sign(Math.round(other.x - at.room.x)),
    y: Math.sign(Math.round(other.y - at.room.y)),
  };
  const room = buried || sign ? at.room : at.spot;
  return arrange(room, toward, { sign, isFraction, hasValue: !isAsking, buried, perWar });
}

/**
 * From the deck to its place. A war's face-down cards go one at a time.
 * @param {Card} card
 * @param {Place} deck
 * @param {Script} script
 * @param {number} turn How many of this flip's cards go before it.
 */
function fly(card, deck, { leaves, step, downs, flight, turns, turned }, turn) {
  const start = leaves + Math.min(turn, downs) * step;
  const { element } = card;
  if (start) move(element, [start, pose(card, { ...deck, width: 0 }, true)]);
  move(element, [start, pose(card, deck, turned > 0)]);
  if (card.isDown || !turns) {
    move(element, [start + flight, pose(card)]);
  } else {
    const faceDown = pose(card, card.place, true);
    move(element, [start + flight, faceDown], [turns, faceDown, "ease"], [turned, pose(card)]);
  }
}

/**
 * @param {Card} card
 * @param {DOMRect | null | undefined} wonPile Without one, the card just vanishes.
 * @param {number} start
 */
function sweep(card, wonPile, start) {
  const { element } = card;
  if (wonPile) {
    const pile = centreOf(wonPile);
    const onPile = pose(card, pile, true);
    const gone = pose(card, { ...pile, width: 0 }, true);
    move(element, [start, pose(card)], [start + 340, onPile], [start + 340, gone]);
  }
  card.size = 1;
  delete element.dataset.card;
  element.style.transform = "scale(0)";
}

/**
 * @param {Card} card
 * @param {number} at
 */
function standOut(card, at) {
  const level = pose(card);
  card.size = BEST_SIZE;
  card.element.dataset.mark = "best";
  const raised = pose(card, { ...card.place, width: card.place.width * 1.3 });
  move(card.element, [at, level], [at + 180, raised], [at + 420, pose(card)]);
  move(find(".halo", card.element), [at, 0], [at + 180, 1]);
}

/**
 * Slide a deck into its place from elsewhere.
 * @param {Half} half
 * @param {DOMRect} from
 * @param {number} until
 */
function slide({ deck, at }, from, until) {
  const away = `translate(${from.x - at.deck.x}px, ${from.y - at.deck.y}px)`;
  move(find(".back", deck), [until / 5, away], [until, "translate(0, 0)"]);
}

/**
 * The transform that puts a card in a place, which is its own unless another is given.
 * @param {Card} card
 */
function pose(card, { x, y, width } = card.place, isDown = card.isDown) {
  const scale = (card.size * width) / card.place.width || 0;
  // On whole pixels, or it would be blurred.
  const left = Math.round(x - card.place.width / 2);
  const top = Math.round(y - (card.place.width * TALL) / 2);
  return `translate(${left}px, ${top}px) rotateY(${isDown ? -180 : 0}deg) scale(${scale})`;
}

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width });

/**
 * @param {Side} side
 * @returns {Card}
 */
function newCard(side) {
  const element = blankCard();
  element.classList.add(side);
  element.style.transform = "scale(0)";
  find("#cards").append(element);
  return { element, place: NOWHERE, isDown: false, size: 1, name: "" };
}
