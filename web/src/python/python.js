// The page's handle on Python. A call waits for as long as Python takes to start or restart.

import { wrap } from "comlink";
import { Problem } from "../page/problem.js";
import { FILES, ROOT, STORAGE_NAME } from "../page/release.js";
import { Signal } from "../page/signal.js";

/** @import { Calls } from "./bridge.js" */
/** @typedef {import("comlink").Remote<import("./worker.js").WorkerApi>} Remote */

const STUCK_AFTER_MS = 25_000;
const DEAD_AFTER_MS = 5_000;

export class Python {
  /** The fraction of Python's files that has arrived. @type {Signal<number>} */
  progressed = new Signal();
  /** @type {Signal<Problem>} */
  failed = new Signal();
  started = new Signal();

  /** @type {Worker | undefined} */
  #worker;
  /** @type {Remote | undefined} */
  #python;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  get isRunning() {
    return this.#python !== undefined;
  }

  /** Start Python, or start it afresh. */
  async start(isSecondTry = false) {
    this.#worker?.terminate();
    this.#python = undefined;
    const worker = new Worker(ROOT + FILES.worker, { type: "module" });
    this.#worker = worker;
    /** @type {Remote} */
    const python = wrap(worker);
    this.#watch();
    // Chromium loses a worker's script if the service worker is replaced at that very moment.
    let tryAgain = isSecondTry ? undefined : () => this.#worker === worker && this.start(true);
    setTimeout(() => tryAgain?.(), DEAD_AFTER_MS);
    worker.addEventListener("message", ({ data }) => {
      if (data.progress === undefined) return;
      tryAgain = undefined;
      this.#watch();
      this.progressed.emit(data.progress);
    });
    worker.addEventListener("error", (event) => {
      if (tryAgain) tryAgain();
      else if (!this.#python) this.#fail(new Error(event.message ?? `${FILES.worker} didn't load`));
    });
    try {
      const touchPoints = navigator.maxTouchPoints;
      await python.start({ files: FILES.python, root: ROOT, cacheName: STORAGE_NAME, touchPoints });
      await python.call("rulebook", "{}");
    } catch (error) {
      return this.#fail(/** @type {Error} */ (error));
    }
    clearTimeout(this.#watchdog);
    this.#python = python;
    performance.mark("war:engine");
    this.started.emit();
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name @param {Calls[Name][0]} values
   * @returns {Promise<Calls[Name][1]>}
   */
  async call(name, values) {
    const json = JSON.stringify(values);
    // The bridge keeps no state, so a new worker can answer what a dead one was asked.
    const answer = await this.#ask(name, json).catch(() => this.#ask(name, json));
    const { value, error } = JSON.parse(answer);
    if (error) throw new Problem(error.code, error.details, error.message);
    return value;
  }

  /** @param {string} name @param {string} json @returns {Promise<string>} */
  async #ask(name, json) {
    while (!this.#python) await this.#nextStart();
    const python = this.#python;
    let timer;
    /** @type {Promise<never>} */
    const silence = new Promise((_, reject) => {
      timer = setTimeout(reject, DEAD_AFTER_MS, new Error("Python stopped answering"));
    });
    try {
      return await Promise.race([python.call(name, json), silence]);
    } catch (error) {
      if (this.#python === python) this.start();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @returns {Promise<void>} */
  #nextStart() {
    return new Promise((resolve) => {
      const stop = this.started.listen(() => {
        stop();
        resolve();
      });
    });
  }

  /** A start that seems stuck is reported but left running: it may only be slow. */
  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.failed.emit(new Problem("stuck")), STUCK_AFTER_MS);
  }

  /** @param {Error} error */
  #fail(error) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    const cause = error.message.trim().split("\n").at(-1)?.slice(0, 120);
    const code = error.name === "DownloadError" ? "download" : "start";
    this.failed.emit(new Problem("WebAssembly" in globalThis ? code : "browser", { cause }));
  }
}
