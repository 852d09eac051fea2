// The two cards in play, and the piles. Their elements are made once, and only ever moved.

import { find } from "../ui/dom.js";
import { rankOf } from "../words/table.js";
import { bury, placeBuried, showBuried, sweepBuried } from "./buried.js";
import { paintFace, sizeCanvas } from "./faces.js";
import { cue, move, over } from "./motion.js";
import { HALVES, measureHalves } from "./sides.js";

/** @import { Deal, Frame, Side } from "../python/bridge.js" */
/** @import { Half } from "./sides.js" */
/**
 * @typedef {object} Script When things happen, as shares of a flip's time.
 * @property {number} swept The last round's cards have gone.
 * @property {number} leaves The card leaves the deck,
 * @property {number} lands reaches its spot,
 * @property {number} turns starts to turn,
 * @property {number} edge is edge on,
 * @property {number} shows and is face up.
 */

/** @satisfies {Record<string, Script>} */
export const SCRIPTS = {
  round: { swept: 0.7, leaves: 0, lands: 0.36, turns: 0.36, edge: 0.58, shows: 1 },
  turnOver: { swept: 0.3, leaves: 0.48, lands: 0.7, turns: 0.7, edge: 0.82, shows: 1 },
  war: { swept: 0, leaves: 0.26, lands: 0.38, turns: 0.5, edge: 0.55, shows: 0.62 },
  /** Too brief for the eye to follow a turn, so the card flies face up. */
  hurried: { swept: 1, leaves: 0, lands: 1, turns: 0, edge: 0, shows: 0 },
};

/** As in cards.css. */
const LOSER_SIZE = 0.9;
const CARDS_TO_A_LAYER = 9;

export function watchLayout() {
  const observer = new ResizeObserver(() => {
    measureHalves();
    for (const half of Object.values(HALVES)) {
      for (const card of half.cards) sizeCanvas(card, half.at.spot.width);
      placeBuried(half);
    }
  });
  const { spot, buried } = HALVES.you;
  for (const element of [find("#table"), spot, buried]) observer.observe(element);
}

/**
 * Put the cards as a frame has them, with no winner marked yet.
 * @param {Frame} frame
 * @param {Deal} deal
 * @param {Script} script
 * @param {Frame} [before] The frame on the table, if this one follows it.
 */
export function layCards(frame, deal, script, before) {
  /** @param {Half} half */
  const facesOf = ({ side, colour }) =>
    frame[side].laid.map((laid) => ({ ...laid, rank: rankOf(laid.card, deal), colour }));
  // Painting comes first: text on a canvas makes the browser restyle whatever has changed so far.
  for (const half of Object.values(HALVES)) {
    const face = facesOf(half).at(-1);
    if (face) paintFace(half.cards[1], face);
  }
  const isSameRound = before?.round === frame.round;
  if (!isSameRound) sweepCards(before?.winner ?? null, 0, script.swept);
  for (const half of Object.values(HALVES)) {
    const { laid, deck, won, turnedOver } = frame[half.side];
    if (isSameRound) takeUp(half);
    if (laid.length) half.cards[0].dataset.card = laid[laid.length - 1].card;
    bury(half, facesOf(half).slice(0, -1), script.leaves);
    setHeight(half.deck, deck);
    cue(turnedOver ? 0 : script.shows, () => setHeight(half.won, won));
    if (turnedOver && script === SCRIPTS.turnOver) turnPileOver(half, script);
  }
}

/** The flight from the deck. It comes after any marking, which sets the size to end on. @param {Script} script */
export function flyCards({ leaves, lands, turns, edge, shows }) {
  for (const { cards, flying, at } of Object.values(HALVES)) {
    const size = sizeOf(cards[0]);
    const [inDeck, faceUp] = [over(at.spot, at.deck), over(at.spot, at.spot, size, size)];
    const edgeOn = over(at.spot, at.spot, 0, 1.08);
    if (!shows) {
      move(cards[0], [0, inDeck], [lands, faceUp]);
      continue;
    }
    const faceDown = over(at.spot, at.spot);
    /** @type {import("./motion.js").Step[]} */
    const waiting = leaves ? [[leaves, over(at.spot, at.deck, 0, 0)]] : [];
    move(
      flying,
      ...waiting,
      [leaves, inDeck, "ease-out"],
      [lands, faceDown],
      [turns, faceDown, "ease-in"],
      [edge, edgeOn],
    );
    move(cards[0], [edge, edgeOn], [shows, faceUp]);
  }
}

/** Crown the winner, or show the tie. @param {Frame} frame @param {number} at */
export function markCards({ winner, ending }, at) {
  for (const half of Object.values(HALVES)) {
    const mark = winner ? (winner === half.side ? "winner" : "loser") : "tied";
    half.cards[0].dataset.mark = mark;
    cue(at, () => (half.prize.dataset.shows = mark));
    if (winner || ending) showBuried(half, at);
  }
}

/** Clear the table, into a side's won pile. @param {Side | null} winner @param {number} from @param {number} to */
export function sweepCards(winner, from, to) {
  for (const half of Object.values(HALVES)) {
    const pile = winner && HALVES[winner].at.won;
    const [card] = half.cards;
    if (pile && card.dataset.card) {
      const size = sizeOf(card);
      move(
        card,
        [from, over(half.at.spot, half.at.spot, size, size)],
        [from + (to - from) * 0.8, over(half.at.spot, pile), "ease-in"],
        [to, over(half.at.spot, pile, 0)],
      );
    }
    takeUp(half);
    sweepBuried(half, pile, from, to);
  }
}

/** Both decks come from the middle of the table. */
export function dealDecks() {
  const [{ x, y, width, height }, other] = [HALVES.you.at.spot, HALVES.computer.at.spot];
  const middle = new DOMRect((x + other.x) / 2, (y + other.y) / 2, width, height);
  for (const { deck, at } of Object.values(HALVES)) {
    const stacked = over(at.deck, middle, 0.7, 0.7);
    move(find(".back", deck), [0.15, stacked], [1, over(at.deck, at.deck)]);
  }
}

/** A pile is as thick as its cards. @param {HTMLElement} pile @param {number} count */
export function setHeight(pile, count) {
  const height = String(Math.min(Math.ceil(count / CARDS_TO_A_LAYER), 3));
  if (pile.dataset.height !== height) pile.dataset.height = height;
}

/** @param {Half} half @param {Script} script */
function turnPileOver({ deck, at }, { swept, leaves }) {
  move(
    find(".back", deck),
    [swept / 2, over(at.deck, at.won, 0, 0)],
    [swept / 2, over(at.deck, at.won)],
    [leaves, over(at.deck, at.deck)],
  );
}

/** @param {Half} half */
function takeUp({ cards, prize }) {
  delete cards[0].dataset.card;
  delete cards[0].dataset.mark;
  delete prize.dataset.shows;
  cards.reverse();
}

/** @param {HTMLElement} card */
const sizeOf = (card) => (card.dataset.mark === "loser" ? LOSER_SIZE : 1);
