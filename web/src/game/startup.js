// Starting Python in view of the player: progress, failure and Retry.

import { computed, effect, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { python } from "../python/python.js";
import { hint, notifyWhile } from "../ui/notices.js";
import { explain, t } from "../words/i18n.js";
import { deal, game } from "./current.js";

const STUCK_AFTER_MS = 25_000;

/** A start that seems stuck is reported but left running: it may only be slow. */
const stuck = signal(/** @type {Problem | undefined} */ (undefined));
const problem = computed(() => python.failure.value ?? stuck.value);
const percent = computed(() => Math.floor(python.progress.value * 100));

/** How far Python has come, or nothing once it is up or has failed. */
export const loading = computed(() => {
  if (python.isRunning.value || problem.value) return undefined;
  if (percent.value === 0) return { text: t("loading.start") };
  if (percent.value === 100) return { text: t("loading.python") };
  return { text: t("loading.download", { percent: percent.value }), fraction: percent.value / 100 };
});

/** @param {() => Promise<void>} mend Readies the files for another try. */
export function startPython(mend) {
  python.start();

  effect(() => {
    stuck.value = undefined;
    if (python.isRunning.value) return void performance.mark("war:engine");
    if (python.failure.value) return;
    void python.progress.value; // Any progress begins the wait afresh.
    const timer = setTimeout(() => (stuck.value = new Problem("stuck")), STUCK_AFTER_MS);
    return () => clearTimeout(timer);
  });

  notifyWhile(
    "engine",
    () => problem.value,
    (cause) => {
      const mending = mend();
      async function run() {
        stuck.value = python.failure.value = undefined;
        await mending;
        if (!python.isRunning.value) python.start(); // One that seemed stuck may be up by now.
      }
      return {
        text: () => explain(cause),
        action: { label: "action.retry", run },
        isPermanent: true,
      };
    },
  );

  // The cards are on the table, in place of the bar, and the player has caught up with the wait.
  effect(() => {
    if (game.isDelayed.value && deal.value && loading.value) hint.value = loading.value.text;
  });
}
