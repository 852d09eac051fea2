// The page's side of the service worker. It needs no Python, so a broken engine can be replaced.

import { signal } from "@preact/signals-core";
import { RELEASE, ROOT } from "../release.js";

/** @typedef {{cause: string, isFull?: boolean, isFatal: boolean, release: string}} Failure */

export function createUpdates() {
  /**
   * Plain HTTP has none, and the game plays anyway.
   * @type {ServiceWorkerContainer | undefined}
   */
  const workers = navigator.serviceWorker;
  /** Whether all that offline play needs is on the device. */
  const isCached = signal(false);
  /** The worker of a newer release that is wholly on the device. It `wasHere` before this visit. */
  const newer = signal(/** @type {{worker: ServiceWorker, wasHere: boolean} | null} */ (null));
  /** What couldn't be put on the device, of this release or a newer one. */
  const failure = signal(/** @type {Failure | null} */ (null));

  /** Install this release, finish its cache, or look for a newer one. */
  async function check(isFirstCheck = false) {
    const registration = await register().catch(({ name }) => {
      failure.value = { cause: `service-worker.js: ${name}`, isFatal: true, release: RELEASE };
    });
    if (!registration) return;
    registration.onupdatefound = () => watchWorker(registration.installing);
    watchWorker(registration.installing ?? registration.waiting);
    const { active, waiting } = registration;
    if (!active) return;
    const isTakingOver = waiting && (await meet(waiting, isFirstCheck));
    // The old worker gives way only when it is idle, so it gets no work while ours takes over.
    if (!isTakingOver) await fill(active);
    registration.update().catch(() => {}); // Offline, there is no update to be had.
  }

  async function register() {
    if (!workers) return undefined;
    workers.onmessage = ({ data }) => {
      failure.value = data;
    };
    // Registering again would wait its turn behind an update, which may have stalled.
    const known = await workers.getRegistration();
    if (known?.active && known.scope === ROOT) return known;
    return workers.register("service-worker.js", { updateViaCache: "none" });
  }

  /** @param {ServiceWorker | null} worker */
  function watchWorker(worker) {
    if (!worker) return;
    worker.onstatechange = () => {
      if (worker.state === "installed") meet(worker, false);
      if (worker.state === "activated") fill(worker);
    };
  }

  /**
   * A waiting worker holds either a newer release or, just after an update, this one.
   * Gives whether it is this one.
   * @param {ServiceWorker} worker
   * @param {boolean} wasHere
   */
  async function meet(worker, wasHere) {
    const isOurs = (await ask(worker, "identify")).release === RELEASE;
    if (isOurs) {
      newer.value = null;
      await fill(worker);
      await ask(worker, "takeOver");
    } else {
      if (newer.value?.worker !== worker) newer.value = { worker, wasHere };
      failure.value = null;
    }
    return isOurs;
  }

  /** @param {ServiceWorker} worker */
  async function fill(worker) {
    isCached.value = (await ask(worker, "fill")).succeeded;
    const { isFatal, release } = failure.value ?? {};
    if (isCached.value && isFatal && release === RELEASE) failure.value = null;
  }

  return {
    isCached,
    newer,
    failure,
    check,
    wasInstalled: Boolean(workers?.controller),
    /** Drop any cached file that no longer matches its checksum. */
    repair: async () => workers?.controller && ask(workers.controller, "repair"),
    /** Make the next reload open the newer release. Other tabs carry on with theirs. */
    accept: async () => newer.value && ask(newer.value.worker, "offerPage"),
  };
}

/**
 * @param {ServiceWorker} worker
 * @param {string} task
 * @returns {Promise<{succeeded: boolean, release: string}>}
 */
const ask = (worker, task) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ task, release: RELEASE }, [port2]);
  });
