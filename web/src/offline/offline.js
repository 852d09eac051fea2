// Offline play as the player meets it: when the page looks for an update, and what it says.

import { computed, signal } from "@preact/signals-core";
import { RELEASE } from "../release.js";
import { t } from "../words/i18n.js";
import { watchInstalling } from "./install.js";
import { createUpdates } from "./updates.js";

/** @import { App } from "../main.js" */
/** @import { Failure } from "./updates.js" */

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** @param {Pick<App, "python" | "notices" | "isVisible">} app */
export function keepOffline({ python, notices, isVisible }) {
  const updates = createUpdates();
  const neededMending = signal(false);
  /** Python has failed to start, or seems stuck. Files in a cache are then no promise of a game. */
  const isBroken = computed(() => neededMending.value && !python.isRunning.value);

  /** A catalogue key. */
  const state = computed(() => {
    if (!isSecureContext) return "offline.insecure";
    if (updates.isCached.value && !isBroken.value) return "offline.ready";
    const failure = updates.failure.value;
    return failure?.isFatal && failure.release === RELEASE ? "offline.failed" : "offline.pending";
  });

  // No check is made while Python's files are on their way, so that none is fetched twice.
  function checkAgain() {
    if (python.isRunning.peek() || isBroken.peek()) updates.check();
  }
  addEventListener("online", checkAgain);
  setInterval(checkAgain, CHECK_EVERY_MS);
  isVisible.subscribe((isInView) => isInView && checkAgain());
  python.started().then(() => updates.check(true));

  state.subscribe((key) => {
    if (key !== "offline.ready") return;
    performance.mark("war:offline");
    if (!updates.wasInstalled) notices.hint(t("offline.ready"));
  });
  /** @param {Failure} failure */
  const tell = (failure) => ({ text: () => textOf(failure) });
  notices.showWhile("offline", () => updates.failure.value, tell);

  return {
    state,
    isBroken,
    updates,
    installing: watchInstalling(),

    /** After a failed start: drop damaged files, fetch them again, and look for a newer release. */
    async mend() {
      neededMending.value = true;
      await updates.repair();
      updates.check();
    },
  };
}

/** @param {Failure} failure */
function textOf({ cause, isFull, isFatal, release }) {
  const ours = isFatal ? "offline.failedBecause" : "offline.partly";
  const key = release === RELEASE ? ours : "update.failed";
  return t(key, { cause: isFull ? t("offline.noRoom") : cause });
}
