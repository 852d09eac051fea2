// Offline play and updates as the player meets them: what is said, and when the page moves on.

import { computed, effect, signal } from "@preact/signals-core";
import { python } from "../python/python.js";
import { RELEASE } from "../release.js";
import { isVisible } from "../tasks.js";
import { hint, notify } from "../ui/notices.js";
import { isPanelOpen } from "../ui/open.js";
import { t } from "../words/i18n.js";
import "./install.js"; // The browser makes its offer early, and only once.
import { accept, check, failure, isCached, newer, repair, wasInstalled } from "./updates.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

const neededMending = signal(false);
/** Python has failed to start, or seems stuck. Files in a cache are then no promise of a game. */
const isBroken = computed(() => neededMending.value && !python.isRunning.value);

/** A catalogue key. */
export const offlineState = computed(() => {
  if (!isSecureContext) return "offline.insecure";
  if (isCached.value && !isBroken.value) return "offline.ready";
  const hasFailed = failure.value?.isFatal && failure.value.release === RELEASE;
  return hasFailed ? "offline.failed" : "offline.pending";
});

/** After a failed start: drop damaged files, fetch them again, and look for a newer release. */
export async function mend() {
  neededMending.value = true;
  await repair();
  check();
}

/** @param {typeof import("../game/current.js").game} game */
export function keepOffline({ scene, isAutoPlaying, settled }) {
  async function update() {
    await accept();
    // With no Python a move may wait for ever, and there is no play to interrupt.
    if (!isBroken.value) await settled();
    location.reload();
  }

  // No check is made while Python's files are on their way, so that none is fetched twice.
  const checkAgain = () => (python.isRunning.peek() || isBroken.peek()) && check();
  addEventListener("online", checkAgain);
  setInterval(checkAgain, CHECK_EVERY_MS);
  isVisible.subscribe((isInView) => isInView && checkAgain());
  python.started().then(() => check(true));

  offlineState.subscribe((state) => {
    if (state !== "offline.ready") return;
    performance.mark("war:offline");
    if (!wasInstalled) hint.value = t("offline.ready");
  });

  // A new release is taken unasked only at a deal where nothing has begun or been left.
  const gameId = computed(() => scene.value?.save?.id);
  effect(() => {
    if (!newer.value) return;
    if (isBroken.value) return void update();
    const arrivedDuring = newer.value.wasHere ? undefined : gameId.peek();
    return gameId.subscribe(async (id) => {
      if (id === arrivedDuring) return;
      await settled();
      const { save, left, opponent } = scene.value ?? {};
      const isIdle = !isAutoPlaying.value && !isPanelOpen.value && !left && !opponent;
      if (save?.position === 0 && isIdle) update();
    });
  });

  const offer = { text: () => t("update.ready"), action: { label: "update.now", run: update } };
  newer.subscribe((release) => notify("update", release ? offer : undefined));
  failure.subscribe((what) => notify("offline", what ? { text: () => told(what) } : undefined));
}

/** @param {import("./updates.js").Failure} failure */
function told({ cause, isFull, isFatal, release }) {
  const ours = isFatal ? "offline.failedBecause" : "offline.partly";
  const key = release === RELEASE ? ours : "update.failed";
  return t(key, { cause: isFull ? t("offline.noRoom") : cause });
}
