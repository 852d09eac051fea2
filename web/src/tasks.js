// Work that follows the page's state, for as long as it is wanted.

import { effect, signal } from "@preact/signals-core";

const TICK_MS = 60_000;

/**
 * Run work now, and again whenever a signal that it read changes.
 * @param {() => void} work
 * @param {AbortSignal} [until] Ends it for good, as when its session or its panel ends.
 */
export function follow(work, until) {
  if (until?.aborted) return;
  const stop = effect(work);
  until?.addEventListener("abort", stop);
}

/**
 * The same for slow work. Only the signals read before its first `await` are followed. The work is
 * given an AbortSignal, which is aborted when a newer run takes its place.
 * @param {(run: AbortSignal) => unknown} work
 * @param {AbortSignal} [until]
 */
export function task(work, until) {
  follow(() => {
    const run = new AbortController();
    work(run.signal);
    return () => run.abort();
  }, until);
}

/**
 * Have the effect or task that calls this run again when one of these signals changes. It is for
 * work that has no use for their values, such as a list that is read afresh after each write.
 * @param {...{value: unknown}} signals
 */
export function dependOn(...signals) {
  return signals.map((each) => each.value);
}

/** Whether the page is in view, and the time to the minute, as signals. */
export function watchPage() {
  const isVisible = signal(!document.hidden);
  const now = signal(Date.now());
  function look() {
    isVisible.value = !document.hidden;
    now.value = Date.now();
  }
  // A timer set for midnight would run late if the device slept, so the clock is looked at often.
  setInterval(look, TICK_MS);
  document.addEventListener("visibilitychange", look);
  return { isVisible, now };
}
