// Slow work that follows the page's state.

import { effect, signal } from "@preact/signals-core";

/**
 * Run work now, and afresh whenever a signal changes that it read before its first `await`.
 * The run before is aborted. Returns the function that ends it for good.
 * @param {(signal: AbortSignal) => unknown} work
 */
export const task = (work) =>
  effect(() => {
    const run = new AbortController();
    work(run.signal);
    return () => run.abort();
  });

export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});
