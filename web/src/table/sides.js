// Each side's part of the table: its elements, and where they lie.

import { find } from "../ui/dom.js";

/** @import { Side } from "../python/bridge.js" */
/** @typedef {ReturnType<typeof half>} Half */

/** @type {readonly Side[]} */
export const SIDES = ["you", "computer"];

export const HALVES = { you: half("you"), computer: half("computer") };

/** @param {Side} side */
function half(side) {
  const element = find(`#side-${side}`);
  const parts = {
    deck: find(".deck", element),
    won: find(".won", element),
    spot: find(".spot", element),
    buried: find(".buried", element),
  };
  return {
    ...parts,
    side,
    element,
    colour: getComputedStyle(element).getPropertyValue("--own"),
    /** The card in play, and the last one, which leaves as it comes. They change places. */
    cards: [...parts.spot.querySelectorAll("canvas")],
    flying: find(".flying", element),
    prize: find(".prize", element),
    pick: find(".pick", element),
    count: find(".count", element),
    /** Measured when the layout changes, and never during a flip. */
    at: { deck: new DOMRect(), won: new DOMRect(), spot: new DOMRect(), buried: new DOMRect() },
  };
}

export function measureHalves() {
  for (const half of Object.values(HALVES)) {
    for (const part of /** @type {const} */ (["deck", "won", "spot", "buried"])) {
      half.at[part] = half[part].getBoundingClientRect();
    }
  }
}
