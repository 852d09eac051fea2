// Each side's part of the table: its elements, and where they lie.

import { find } from "../ui/dom.js";

/** @import { Side } from "../python/bridge.js" */
/** @typedef {ReturnType<typeof half>} Half */

/** @type {readonly Side[]} */
export const SIDES = ["you", "computer"];
const MEASURED = /** @type {const} */ (["deck", "won", "room", "spot"]);
export const HALVES = { you: half("you"), computer: half("computer") };

/** @param {Side} side */
function half(side) {
  const [seat, hand] = [find(`.seat.${side}`), find(`.hand.${side}`)];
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
    /** Measured when the layout changes, and never during a flip. */
    at: { deck: new DOMRect(), won: new DOMRect(), room: new DOMRect(), spot: new DOMRect() },
  };
}

/** @param {() => void} onChange */
export function watchLayout(onChange) {
  const observer = new ResizeObserver(() => {
    for (const half of Object.values(HALVES)) {
      for (const part of MEASURED) half.at[part] = half[part].getBoundingClientRect();
    }
    // A sliver's difference could tip the two sides into different arrangements.
    const [one, other] = SIDES.map((side) => HALVES[side].at.room);
    one.width = other.width = Math.min(one.width, other.width);
    one.height = other.height = Math.min(one.height, other.height);
    onChange();
  });
  // A name changes its width whenever the piles beside it move.
  for (const each of [document.body, HALVES.you.room, HALVES.you.name]) observer.observe(each);
}
