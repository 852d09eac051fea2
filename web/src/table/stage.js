// The cards and the piles. `show` puts them as a frame says, then animates how they got there.

import { find } from "../page/dom.js";
import { SIDES } from "../table/sides.js";
import { Card } from "./card.js";
import { placesFor } from "./layout.js";
import { Pile } from "./pile.js";

/** @import { Frame, Side } from "../python/bridge.js" */
/** @import { Timeline } from "./timeline.js" */
/** @typedef {[from: number, to: number]} Span Fractions of a flip's time. */
/**
 * @typedef {{sweep: Span, turnOver: Span, down: Span, fly: Span, turn: Span, unbury: Span}} Script
 */

/** @type {Script} */
const ROUND = {
  sweep: [0, 0.5],
  turnOver: [0, 0],
  down: [0, 0],
  fly: [0, 0.5],
  turn: [0, 0.5],
  unbury: [0, 0],
};
/** @type {Script} */
const ROUND_FROM_WON_PILE = {
  ...ROUND,
  sweep: [0, 0.22],
  turnOver: [0.12, 0.45],
  fly: [0.38, 0.72],
  turn: [0.38, 0.72],
};
/** @type {Script} */
const WAR = {
  sweep: [0, 0],
  turnOver: [0, 0.12],
  down: [0.02, 0.26],
  fly: [0.2, 0.33],
  turn: [0.45, 0.54],
  unbury: [0.6, 0.78],
};
const CARDS_SHOWN_DEALT = 14;

/** @param {Frame} frame */
export function scriptOf(frame) {
  if (frame.battles > 1) return WAR;
  return frame.you.turnedOver || frame.computer.turnedOver ? ROUND_FROM_WON_PILE : ROUND;
}

export class Stage {
  #layer = find("#cards");
  #piles = { you: pilesOf("you"), computer: pilesOf("computer") };
  /** @type {Map<string, Card>} */
  #cards = new Map();
  /** @type {Frame | undefined} */
  #frame;
  #field = { left: 0, top: 0, width: 0, height: 0 };
  #isWide = false;

  measure() {
    const table = this.#layer.getBoundingClientRect();
    const { left, top, width, height } = find("#field").getBoundingClientRect();
    this.#field = { left: left - table.left, top: top - table.top, width, height };
    for (const piles of Object.values(this.#piles)) {
      for (const pile of Object.values(piles)) pile.measure(table);
    }
    const { you, computer } = this.#piles;
    this.#isWide = computer.deck.place.x - you.deck.place.x > table.width / 2;
    for (const side of SIDES) {
      const frame = this.#frame;
      for (const [index, place] of (frame ? this.#placesOf(frame, side) : []).entries()) {
        this.#cards.get(frame?.[side].laid[index].card ?? "")?.put(place, 10 + index);
      }
    }
  }

  /** @param {Frame} frame @param {Timeline} timeline */
  show(frame, timeline) {
    const before = this.#frame;
    this.#frame = frame;
    const script = scriptOf(frame);
    const isSameRound = before?.round === frame.round && before.position + 1 === frame.position;
    if (!isSameRound) this.#sweep(before?.winner ?? null, timeline, script.sweep);
    if (frame.position === 0) return this.#deal(frame, timeline);
    for (const side of SIDES) {
      this.#movePiles(frame, side, timeline, script);
      this.#lay(frame, side, timeline, script);
    }
  }

  /** @param {Frame} frame @param {Side} side */
  #placesOf(frame, side) {
    return placesFor(this.#field, this.#isWide, side, frame[side].laid.length, frame.battles > 1);
  }

  /** @param {Side | null} winner @param {Timeline} timeline @param {Span} span */
  #sweep(winner, timeline, span) {
    const isPlayedOn = winner && this.#frame?.position !== 0;
    for (const card of this.#cards.values()) {
      card.element.style.zIndex = "1";
      if (isPlayedOn) card.leave(timeline, this.#piles[winner].won.place, ...span);
      else card.element.remove();
    }
    this.#cards.clear();
  }

  /** @param {Frame} frame @param {Timeline} timeline */
  #deal(frame, timeline) {
    const { left, top, width, height } = this.#field;
    const size = this.#piles.you.deck.place.width;
    const middle = { x: left + width / 2, y: top + height / 2, width: size * 1.15, angle: 0 };
    for (const side of SIDES) {
      this.#piles[side].won.show(0);
      this.#piles[side].deck.show(0);
      timeline.cue(0.35, () => this.#piles[side].deck.show(frame[side].deck));
    }
    for (let index = 0; index < CARDS_SHOWN_DEALT && !timeline.isStill; index++) {
      const card = new Card(this.#layer, null);
      card.put({ ...middle, angle: ((index * 7) % 11) - 5 }, CARDS_SHOWN_DEALT - index);
      const start = (index / CARDS_SHOWN_DEALT) * 0.65;
      card.leave(timeline, this.#piles[SIDES[index % 2]].deck.place, start, start + 0.35);
    }
  }

  /** @param {Frame} frame @param {Side} side @param {Timeline} timeline @param {Script} script */
  #movePiles(frame, side, timeline, { sweep, turnOver }) {
    const seat = frame[side];
    const { deck, won } = this.#piles[side];
    if (!seat.turnedOver || timeline.isStill) {
      deck.show(seat.deck);
      return timeline.cue(sweep[1], () => won.show(seat.won, seat.wonTop));
    }
    const packet = new Card(this.#layer, won.top);
    packet.put(won.place, 0);
    packet.show(won.top !== null);
    packet.turn(timeline, false, ...turnOver);
    packet.leave(timeline, deck.place, ...turnOver);
    won.show(seat.won, seat.wonTop);
    timeline.cue(turnOver[1], () => deck.show(seat.deck));
  }

  /** @param {Frame} frame @param {Side} side @param {Timeline} timeline @param {Script} script */
  #lay(frame, side, timeline, script) {
    const { laid } = frame[side];
    const places = this.#placesOf(frame, side);
    const alreadyLaid = laid.filter(({ card }) => this.#cards.has(card)).length;
    for (const [index, { card: name, down }] of laid.entries()) {
      const isDeciding = index === laid.length - 1;
      const known = this.#cards.get(name);
      const card = known ?? new Card(this.#layer, name);
      const origin = known ? known.place : this.#piles[side].deck.place;
      this.#cards.set(name, card);
      card.element.removeAttribute("data-mark");
      card.put(places[index], 10 + index);

      if (known) card.slide(timeline, origin, 0, script.down[1] / 2);
      else {
        const waiting = laid.length - 1 - alreadyLaid;
        const flight = isDeciding ? script.fly : share(script.down, index - alreadyLaid, waiting);
        card.arrive(timeline, origin, ...flight);
      }

      if (isDeciding) {
        if (timeline.isHurried) card.show(true);
        else card.turn(timeline, true, ...script.turn);
        const mark = frame.winner ? (frame.winner === side ? "winner" : "loser") : "tied";
        // A card that flies face up has no secret to keep, and is then painted only once.
        const markAt = timeline.isHurried ? 0 : script.turn[1];
        timeline.cue(markAt, () => card.element.setAttribute("data-mark", mark));
      } else if (!down) card.show(true);
      else if (frame.winner || frame.ending) {
        card.turn(timeline, true, ...share(script.unbury, index, laid.length - 1));
      }
    }
  }
}

/** @param {Side} side */
const pilesOf = (side) => ({
  deck: new Pile(find(`#seat-${side} .deck`)),
  won: new Pile(find(`#seat-${side} .won`)),
});

/**
 * One of several overlapping turns within a span.
 * @param {Span} span
 * @param {number} index
 * @param {number} count
 * @returns {Span}
 */
function share([from, to], index, count) {
  const half = (to - from) / 2;
  const start = from + (half * index) / Math.max(count - 1, 1);
  return [start, start + half];
}
