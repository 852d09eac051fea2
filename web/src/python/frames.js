// The frames of one game, fetched from Python in pages, a little ahead of the player.

import { Problem } from "../problem.js";

/** @import { Deal, Frame } from "./bridge.js" */
/** @typedef {ReturnType<typeof framesOf>} Frames */

export const PAGE = 32;

/** @param {import("./python.js").Caller} python @param {Deal} deal */
export function framesOf(python, { seed, rules }) {
  /** @type {Map<number, Promise<Frame[]>>} */
  const pages = new Map();

  /** @param {number} start */
  function pageAt(start) {
    const page = pages.get(start) ?? python.call("frames", { seed, rules, start, count: PAGE });
    // A failure is reported when the frame is needed, by asking again.
    if (!pages.has(start)) page.catch(() => pages.delete(start));
    pages.set(start, page);
    return page;
  }

  return {
    /** @param {number} position */
    async at(position) {
      const start = position - (position % PAGE);
      const page = await pageAt(start);
      if (!page.at(-1)?.ending) pageAt(start + PAGE);
      if (position - start >= page.length) throw new Problem("position");
      return page[position - start];
    },

    /** Where a skip stops. @param {number} start @param {"war" | "end"} goal */
    seek: (start, goal) => python.call("seek", { seed, rules, start, goal }),

    /** @param {number} round */
    async afterRound(round) {
      const start = await python.call("seek", { seed, rules, start: 0, goal: round });
      return (await python.call("frames", { seed, rules, start, count: 1 }))[0];
    },
  };
}
