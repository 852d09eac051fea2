// The page's side of the service worker. None of it needs Python, so a broken engine can be replaced.

import { signal } from "@preact/signals-core";
import { RELEASE, ROOT } from "../release.js";

/** @typedef {{cause: string, isFull?: boolean, isFatal: boolean, isUpdate: boolean}} Failure */

const CHECK_EVERY_MS = 60 * 60 * 1000;

export class Updates {
  /** All that offline play needs is on the device. */
  isCached = signal(false);
  /** A newer release is wholly on the device, perhaps since before this visit. */
  waiting = signal(/** @type {{wasAlreadyHere: boolean} | undefined} */ (undefined));
  /** What couldn't be put on the device. */
  failure = signal(/** @type {Failure | undefined} */ (undefined));

  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #hasChecked = false;

  constructor() {
    const checkAgain = () => this.#hasChecked && !document.hidden && this.check();
    addEventListener("online", checkAgain);
    document.addEventListener("visibilitychange", checkAgain);
    setInterval(checkAgain, CHECK_EVERY_MS);
  }

  /**
   * Install this release, finish its cache, or look for a newer one. First call it once Python's
   * files have arrived or failed, so that none is fetched twice.
   */
  async check() {
    const isFirstCheck = !this.#hasChecked;
    this.#hasChecked = true;
    const registration = await this.#register();
    if (!registration) return;
    this.#registration = registration;
    registration.onupdatefound = () => this.#follow(registration.installing);
    this.#follow(registration.installing ?? registration.waiting);
    if (!registration.active) return;
    // The old worker gives way only when idle, so it is left in peace while ours takes over.
    const isTakingOver = await this.#consider(registration.waiting, isFirstCheck);
    if (!isTakingOver) await this.#fill(registration.active);
    registration.update().catch(() => {}); // Offline, there is no update to be had.
  }

  /** Drop any cached file that no longer matches its checksum. */
  async repair() {
    await ask((await this.#register())?.active, "repair");
  }

  /** Make the next reload open the new release. Other tabs carry on with theirs. */
  async accept() {
    await ask(this.#registration?.waiting, "offerPage");
  }

  /** Plain HTTP has no service workers, and blocked storage refuses them. The game plays anyway. */
  async #register() {
    if (!isSecureContext) return undefined;
    try {
      const { serviceWorker } = navigator;
      serviceWorker.onmessage = ({ data }) => {
        this.failure.value = { ...data, isUpdate: data.release !== RELEASE };
      };
      // Registering again would wait its turn behind an update, which may have stalled.
      const known = await serviceWorker.getRegistration();
      if (known?.active && known.scope === ROOT) return known;
      return await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    } catch (error) {
      const cause = `service-worker.js: ${/** @type {Error} */ (error).name}`;
      this.failure.value = { cause, isFatal: true, isUpdate: false };
      return undefined;
    }
  }

  /** @param {ServiceWorker | null} worker */
  #follow(worker) {
    if (!worker) return;
    worker.onstatechange = () => {
      if (worker.state === "installed") this.#consider(worker, false);
      if (worker.state === "activated") this.#fill(worker);
    };
  }

  /**
   * A waiting worker holds either a newer release or, just after an update, this one.
   * Resolves to whether it is this one.
   * @param {ServiceWorker | null} worker
   * @param {boolean} wasAlreadyHere
   */
  async #consider(worker, wasAlreadyHere) {
    const reply = await ask(worker, "identify");
    if (reply?.release === RELEASE) {
      await this.#fill(worker);
      await ask(worker, "takeOver");
      return true;
    }
    if (reply) {
      this.waiting.value ??= { wasAlreadyHere };
      this.failure.value = undefined;
    }
    return false;
  }

  /** @param {ServiceWorker | null} worker */
  async #fill(worker) {
    this.isCached.value = Boolean((await ask(worker, "fill"))?.succeeded);
    const { isFatal, isUpdate } = this.failure.value ?? {};
    if (this.isCached.value && isFatal && !isUpdate) this.failure.value = undefined;
  }
}

export function isServedFromCache() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

/**
 * @param {ServiceWorker | null | undefined} worker @param {string} task
 * @returns {Promise<{succeeded: boolean, release: string} | undefined>}
 */
function ask(worker, task) {
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage({ task, release: RELEASE }, [port2]);
  });
}
