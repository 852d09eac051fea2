// Starting Python in view of the player: progress, failure and Retry.

import { computed, effect, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { askToPersist } from "../storage/local.js";
import { dependOn } from "../tasks.js";
import { explain, t } from "../words/i18n.js";

/** @import { App } from "../main.js" */

const STUCK_AFTER_MS = 25_000;

/**
 * Gives a signal that says how far Python has come. It is empty once Python is up or has failed.
 * @param {Pick<App, "python" | "notices">} app
 * @param {() => Promise<void>} mend Readies the files for another try.
 */
export function startPython({ python, notices }, mend) {
  python.start();
  python.hasAnswered.subscribe((hasAnswered) => hasAnswered && performance.mark("war:engine"));
  /** A start that seems stuck is reported but left running: it may only be slow. */
  const stuck = signal(/** @type {Problem | undefined} */ (undefined));
  const problem = computed(() => python.failure.value ?? stuck.value);

  effect(() => {
    stuck.value = undefined;
    if (python.isRunning.value || python.failure.value) return;
    // Any progress begins the wait afresh.
    dependOn(python.progress);
    const timer = setTimeout(() => {
      stuck.value = new Problem("stuck");
    }, STUCK_AFTER_MS);
    return () => clearTimeout(timer);
  });

  /** @param {Problem} cause */
  function offerRetry(cause) {
    const mending = mend();
    async function run() {
      stuck.value = undefined;
      python.failure.value = undefined;
      await mending;
      // A start that only seemed stuck may have ended well by now.
      if (!python.isRunning.value) python.start();
    }
    const action = { label: "action.retry", run };
    return { text: () => explain(cause), action, isPermanent: true };
  }
  notices.showWhile("engine", () => problem.value, offerRetry);

  const percent = computed(() => Math.floor(python.progress.value * 100));
  return computed(() => {
    if (python.isRunning.value || problem.value) return undefined;
    const fraction = percent.value / 100;
    if (fraction === 0) return { text: t("loading.start"), fraction };
    if (fraction === 1) return { text: t("loading.python"), fraction };
    return { text: t("loading.download", { percent: percent.value }), fraction };
  });
}

/**
 * Get ready for the next visit, from whatever game is on the table.
 * @param {Pick<App, "python" | "seat">} app
 */
export function prepareNextVisit({ python, seat }) {
  effect(() => {
    const deal = seat.session.value.deal.value;
    // Rules that the engine refuses are reported when the player asks for a game by them.
    if (deal && python.isRunning.value) python.prepare?.(deal).catch(() => {});
  });
  effect(() => {
    const { isLocked, save } = seat.session.value;
    // Firefox puts a question to the user, which is no question for a child.
    if (!isLocked && save.value?.finished) askToPersist();
  });
}
