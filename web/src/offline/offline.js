// Offline play and updates as the player meets them: what is said, and when the page moves on.

import { computed, effect, signal } from "@preact/signals-core";
import { python } from "../python/python.js";
import { hint, notifyWhile } from "../ui/notices.js";
import { isPanelOpen } from "../ui/open.js";
import { t } from "../words/i18n.js";
import "./install.js"; // The browser makes its offer early, and only once.
import { isServedFromCache, Updates } from "./updates.js";

const updates = new Updates();
const wasInstalled = isServedFromCache();
const isBroken = signal(false);
/** Files in a cache are no promise of a game until Python has started from them. */
const isReady = computed(() => updates.isCached.value && !isBroken.value);

/** A catalogue key. */
export const offlineState = computed(() => {
  if (!isSecureContext) return "offline.insecure";
  if (isReady.value) return "offline.ready";
  const { isFatal, isUpdate } = updates.failure.value ?? {};
  return isFatal && !isUpdate ? "offline.failed" : "offline.pending";
});

/** After a failed start: drop damaged files, fetch them again, and look for a newer release. */
export async function mend() {
  isBroken.value = true;
  const mending = updates.repair().then(() => updates.check());
  if (wasInstalled) await mending;
}

/** @param {typeof import("../game/current.js").game} game */
export function keepOffline({ scene, isAutoPlaying, settled }) {
  async function update() {
    await updates.accept();
    // With no Python a move may wait for ever, and there is no play to interrupt.
    if (!isBroken.value) await settled();
    location.reload();
  }

  effect(() => {
    if (!python.isRunning.value) return;
    isBroken.value = false;
    updates.check();
  });

  const stopWaiting = effect(() => {
    if (!isReady.value) return;
    performance.mark("war:offline");
    if (!wasInstalled) hint.value = t("offline.ready");
    stopWaiting();
  });

  // A new release is taken unasked only at a deal where nothing has begun or been left.
  const gameId = computed(() => scene.value?.save?.id);
  effect(() => {
    const { waiting } = updates;
    if (!waiting.value) return;
    if (isBroken.value) return void update();
    const arrivedDuring = waiting.value.wasAlreadyHere ? undefined : gameId.peek();
    return effect(() => {
      if (gameId.value === arrivedDuring) return;
      settled().then(() => {
        const { save, left, opponent } = scene.value ?? {};
        const isIdle = !isAutoPlaying.value && !isPanelOpen.value && !left && !opponent;
        if (save?.position === 0 && isIdle) update();
      });
    });
  });

  notifyWhile(
    "update",
    () => Boolean(updates.waiting.value),
    () => ({ text: () => t("update.ready"), action: { label: "update.now", run: update } }),
  );
  notifyWhile(
    "offline",
    () => updates.failure.value,
    ({ cause, isFull, isFatal, isUpdate }) => {
      const key = isUpdate ? "update.failed" : isFatal ? "offline.failedBecause" : "offline.partly";
      return { text: () => t(key, { cause: isFull ? t("offline.noRoom") : cause }) };
    },
  );
}
