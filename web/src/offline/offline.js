// Offline play and updates as the player meets them: what is said, and when the page moves on.

import { hint, notify, withdraw } from "../page/notices.js";
import { t } from "../words/i18n.js";
import { isServedFromCache, Updates } from "./updates.js";

/**
 * @param {object} needs
 * @param {Pick<import("../python/python.js").Python, "started">} needs.python
 * @param {() => Promise<unknown>} needs.settled Resolves once the moves made so far are saved.
 * @param {() => boolean} needs.isIdle Whether a reload would interrupt nothing.
 */
export function keepOffline({ python, settled, isIdle }) {
  const updates = new Updates();
  const wasInstalled = isServedFromCache();
  let isBroken = false;
  let hasFailed = false;
  let isAnnounced = false;

  // Files in a cache are no promise of a game until Python has started from them.
  const isReady = () => updates.isOfflineReady && !isBroken;

  function announce() {
    if (!isReady()) return;
    if (hasFailed) withdraw("offline");
    hasFailed = false;
    if (isAnnounced) return;
    isAnnounced = true;
    performance.mark("war:offline");
    if (!wasInstalled) hint(t("offline.ready"));
  }

  async function update() {
    await updates.accept();
    await settled();
    location.reload();
  }

  async function updateIfIdle() {
    await settled();
    if (updates.isWaiting && isIdle()) await update();
  }

  python.started.listen(() => {
    isBroken = false;
    updates.check();
  });

  updates.cached.listen(announce);
  updates.failed.listen(({ cause, isFull, isFatal, isUpdate }) => {
    if (!isUpdate) hasFailed = isFatal;
    const key = isUpdate ? "update.failed" : isFatal ? "offline.failedBecause" : "offline.partly";
    notify("offline", { text: () => t(key, { cause: isFull ? t("offline.noRoom") : cause }) });
  });
  updates.arrived.listen((wasAlreadyHere) => {
    // With no Python there is no play to interrupt, and a move may be waiting for it for ever.
    if (isBroken) return updates.accept().then(() => location.reload());
    if (wasAlreadyHere) updateIfIdle();
    withdraw("offline");
    notify("update", {
      text: () => t("update.ready"),
      action: { label: "update.now", run: update },
    });
  });

  return {
    /** Take a waiting release, but only on a table where nothing has begun. */
    updateIfIdle,
    /** After a failed start: drop damaged files, fetch them again, and look for a newer release. */
    async mend() {
      isBroken = true;
      const mending = updates.repair().then(() => updates.check());
      if (wasInstalled) await mending;
    },
    /** A catalogue key. */
    offlineState() {
      if (!isSecureContext) return "offline.insecure";
      if (isReady()) return "offline.ready";
      return hasFailed ? "offline.failed" : "offline.pending";
    },
  };
}
