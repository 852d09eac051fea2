// The table's elements, and what lies on it. One object holds it all, and the functions that draw
// are given that object.

import { find } from "../ui/dom.js";
import { startSound } from "./sound.js";

/** @import { Deal, Frame, Side } from "../python/bridge.js" */
/** @import { Card } from "./cards.js" */
/** @typedef {ReturnType<typeof findHalf>} Half */
/** @typedef {ReturnType<typeof findTable>} Table */

/** @type {readonly Side[]} */
export const SIDES = ["you", "computer"];
const MEASURED = /** @type {const} */ (["deck", "won", "room", "spot"]);

/** @param {string} name */
export const field = (name) => find(`[data-testid=${name}]`);

/** @param {import("../main.js").App} app */
export function findTable({ settings, isVisible }) {
  return {
    root: find("#app"),
    halves: { you: findHalf("you"), computer: findHalf("computer") },
    round: field("round"),
    wars: field("wars"),
    roundsLeft: find("#left"),
    beads: find("#beads"),
    caption: find("#caption"),
    lastCaption: find("#last-caption"),
    pull: find("#pull"),
    heat: find("#heat"),
    announcer: find("#announcer"),
    sound: startSound(settings, isVisible),
    /** The frame whose cards are lying there. */
    laid: /** @type {{frame: Frame, deal: Deal} | undefined} */ (undefined),
    isEnded: false,
    isAsking: false,
  };
}

/**
 * One side's part of the table.
 * @param {Side} side
 */
function findHalf(side) {
  const seat = find(`.seat.${side}`);
  const hand = find(`.hand.${side}`);
  return {
    side,
    hand,
    name: find(".name", seat),
    count: find(".count", seat),
    portrait: find(".portrait", seat),
    crown: find(".crown", seat),
    mood: find(".mood", seat),
    deck: find(".deck", seat),
    won: find(".won", seat),
    room: find(`.room.${side}`),
    spot: find(`.room.${side} .spot`),
    value: find(".value", hand),
    pick: find(".pick", hand),
    /** Where the parts are. They are measured when the layout changes, and never during a flip. */
    at: { deck: new DOMRect(), won: new DOMRect(), room: new DOMRect(), spot: new DOMRect() },
    lying: /** @type {Card[]} */ ([]),
    /** Cards that have been swept up. Their elements are used again, the first one first. */
    spare: /** @type {Card[]} */ ([]),
  };
}

/**
 * @param {Table} table
 * @param {() => void} onChange
 */
export function watchLayout({ halves }, onChange) {
  const observer = new ResizeObserver(() => {
    for (const half of Object.values(halves)) {
      for (const part of MEASURED) half.at[part] = half[part].getBoundingClientRect();
    }
    // Rooms that differ by a fraction of a pixel could be given different arrangements.
    const rooms = SIDES.map((side) => halves[side].at.room);
    const width = Math.min(...rooms.map((room) => room.width));
    const height = Math.min(...rooms.map((room) => room.height));
    for (const room of rooms) Object.assign(room, { width, height });
    onChange();
  });
  // Nothing tells of the piles moving, but the name beside them changes its width when they do.
  for (const each of [document.body, halves.you.room, halves.you.name]) observer.observe(each);
}
