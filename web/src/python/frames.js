// The frames of one game. A frame describes the whole table after some number of flips. They are
// fetched from Python a page at a time, one page ahead of the player.

import { Problem } from "../problem.js";

/** @import { Deal, Frame } from "./bridge.js" */
/** @typedef {ReturnType<typeof framesOf>} Frames */

/** How many frames are fetched at a time. */
export const PAGE = 32;

/**
 * @param {import("./python.js").Caller} python
 * @param {Deal} deal
 */
export function framesOf(python, { seed, rules, chosen }) {
  /** @type {Map<number, Promise<Frame[]>>} */
  const pages = new Map();

  /** @param {number} start */
  function pageAt(start) {
    const known = pages.get(start);
    if (known) return known;
    const page = python.call("frames", { seed, rules, chosen, start, count: PAGE });
    // A page that fails is forgotten. If it was only being fetched ahead, nobody sees the error:
    // it is asked for again when one of its frames is needed.
    page.catch(() => pages.delete(start));
    pages.set(start, page);
    return page;
  }

  /** @param {number} position */
  async function at(position) {
    const start = position - (position % PAGE);
    const page = await pageAt(start);
    if (!page.at(-1)?.ending) pageAt(start + PAGE);
    if (position - start >= page.length) throw new Problem("position");
    return page[position - start];
  }

  return {
    at,

    /**
     * The frame at which a skip from `start` stops, on its way to the next war or the end.
     * @param {number} start
     * @param {"war" | "end"} goal
     */
    seek: async (start, goal) => at(await python.call("seek", { seed, rules, start, goal })),

    /** @param {number} round */
    async afterRound(round) {
      const start = await python.call("seek", { seed, rules, start: 0, goal: round });
      return (await python.call("frames", { seed, rules, start, count: 1 }))[0];
    },
  };
}
