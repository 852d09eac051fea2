// Keeps Python simulating a mix of rules, in short calls, for as long as it is wanted.

/** @import { Odds, RuleChanges } from "../python/bridge.js" */

/** Figures that changed any faster couldn't be read. */
const SHOW_EVERY_MS = 250;

/**
 * One short call at a time: a flip that needs Python waits for a few milliseconds at most.
 * @param {import("../python/python.js").Caller} python
 * @param {RuleChanges} rules
 * @param {AbortSignal} signal
 * @param {(odds: Odds) => void} show
 */
export async function followOdds(python, rules, signal, show) {
  let shownAt = -Infinity;
  while (!signal.aborted) {
    const odds = await python.call("odds", { rules });
    if (signal.aborted) return;
    if (odds.final) return show(odds);
    if (performance.now() - shownAt >= SHOW_EVERY_MS) {
      shownAt = performance.now();
      show(odds);
    }
  }
}
