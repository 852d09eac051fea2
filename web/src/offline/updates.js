// The page's side of the service worker. None of it needs Python, so a broken engine can be replaced.

import { RELEASE } from "../page/release.js";
import { Signal } from "../page/signal.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

export class Updates {
  /** Everything is cached. */
  offlineReady = new Signal();
  /**
   * A newer release is wholly on the device. True if it was there before this visit.
   * @type {Signal<boolean>}
   */
  arrived = new Signal();
  isOfflineReady = false;
  isWaiting = false;

  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #hasChecked = false;

  constructor() {
    addEventListener("online", () => this.#hasChecked && this.check());
    document.addEventListener("visibilitychange", () => {
      if (this.#hasChecked && !document.hidden) this.check();
    });
    setInterval(() => this.check(), CHECK_EVERY_MS);
  }

  /**
   * Install this release, finish its cache, or look for a newer one. First call it once Python's
   * files have arrived or failed, so that none is fetched twice.
   */
  async check() {
    const isFirstCheck = !this.#hasChecked;
    this.#hasChecked = true;
    // Registered every time: a first install that fails takes its registration with it.
    const registration = await register();
    if (!registration) return;
    this.#registration = registration;
    registration.onupdatefound = () => this.#follow(registration.installing);
    this.#follow(registration.installing ?? registration.waiting);
    if (!registration.active) return;
    await this.#consider(registration.waiting, isFirstCheck);
    await Promise.allSettled([this.#fill(), registration.update()]);
  }

  /** Drop any cached file that no longer matches its checksum. */
  async repair() {
    await ask((await register())?.active, "repair");
  }

  /** Move to the new release. Other tabs carry on with theirs. */
  async apply() {
    await ask(this.#registration?.waiting, "offerPage");
    location.reload();
  }

  /** @param {ServiceWorker | null} worker */
  #follow(worker) {
    if (!worker) return;
    worker.onstatechange = () => {
      if (worker.state === "installed") this.#consider(worker, false);
      if (worker.state === "activated") this.#fill();
    };
  }

  /**
   * A waiting worker holds either a newer release or, just after an update, this one.
   * @param {ServiceWorker | null} worker
   * @param {boolean} wasAlreadyHere
   */
  async #consider(worker, wasAlreadyHere) {
    const reply = await ask(worker, "identify");
    if (!reply) return;
    if (reply.release === RELEASE) {
      await this.#fill(worker);
      await ask(worker, "takeOver");
      return;
    }
    this.isWaiting = true;
    this.arrived.emit(wasAlreadyHere);
  }

  async #fill(worker = this.#registration?.active) {
    const reply = await ask(worker, "fill");
    if (!reply?.succeeded || this.isOfflineReady) return;
    this.isOfflineReady = true;
    performance.mark("war:offline");
    this.offlineReady.emit();
  }
}

export function isServedFromCache() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

/** Plain HTTP has no service workers, and blocked storage refuses them. The game plays anyway. */
async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    return undefined;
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
