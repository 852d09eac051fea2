// The page's handle on Python. A call waits for as long as Python takes to start, or to answer.

import { signal } from "@preact/signals-core";
import { proxy, wrap } from "comlink";
import { Problem } from "../problem.js";
import { FILES, PYTHON, ROOT, STORAGE_NAME } from "../release.js";

/** @import { Calls } from "./bridge.js" */
/** @typedef {import("comlink").Remote<import("./worker.js").WorkerApi>} Remote */
/**
 * @typedef {object} PendingCall
 * @property {[name: string, json: string, file?: Uint8Array]} question
 * @property {(answer: string) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const DEAD_AFTER_MS = 5_000;

export class RemotePython {
  /** The fraction of Python's files that has arrived. */
  progress = signal(0);
  isRunning = signal(false);
  /** Why it couldn't start. Calls go on waiting, for the next `start()`. */
  failure = signal(/** @type {Problem | undefined} */ (undefined));

  /** @type {Worker | undefined} */
  #worker;
  /** Set once Python is up. @type {Remote | undefined} */
  #remote;
  /** In order. The first is with the worker. @type {PendingCall[]} */
  #calls = [];

  /** Start Python afresh. The bridge keeps no state, so a new worker carries on from the old. */
  async start(isSecondTry = false) {
    this.#endWorker();
    this.failure.value = undefined;
    this.progress.value = 0;
    const worker = new Worker(ROOT + FILES.worker, { type: "module" });
    this.#worker = worker;
    /** @type {Remote} */
    const remote = wrap(worker);
    // Chromium loses a worker's script if the service worker is replaced at that very moment.
    if (!isSecondTry) this.#unlessAlive(remote, () => this.start(true));
    worker.onerror = ({ message }) => {
      if (message) return; // The script has loaded. What goes wrong in it is thrown below.
      if (isSecondTry) this.#fail(new Error(`${FILES.worker} didn't load`));
      else this.start(true);
    };
    try {
      const page = { cacheName: STORAGE_NAME, touchPoints: navigator.maxTouchPoints };
      const onProgress = proxy(
        (/** @type {number} */ fraction) => (this.progress.value = fraction),
      );
      await remote.start(PYTHON, page, onProgress);
    } catch (error) {
      return this.#fail(/** @type {Error} */ (error));
    }
    this.#remote = remote;
    this.#sendFirstCall();
    this.isRunning.value = true;
  }

  /** End Python, even in mid-call. @param {unknown} reason What its calls are rejected with. */
  stop(reason = new DOMException("Python was stopped", "AbortError")) {
    this.#endWorker();
    for (const { reject } of this.#calls.splice(0)) reject(reason);
  }

  /**
   * Call a function of war/bridge. Bad input throws a Problem, and a bug a PythonError.
   * @template {keyof Calls} Name
   * @param {Name} name @param {Calls[Name][0]} values @param {Uint8Array} [file]
   * @returns {Promise<Calls[Name][1]>}
   */
  async call(name, values, file) {
    const answer = await new Promise((resolve, reject) => {
      this.#calls.push({ question: [name, JSON.stringify(values), file], resolve, reject });
      if (this.#calls.length === 1) this.#sendFirstCall();
    });
    const { value, error } = JSON.parse(answer);
    if (error) throw new Problem(error.code, error.details, error.message);
    return value;
  }

  async #sendFirstCall() {
    const [call] = this.#calls;
    if (!call || !this.#remote) return;
    this.#unlessAlive(this.#remote, () => this.start());
    try {
      call.resolve(await this.#remote.call(...call.question));
    } catch (error) {
      call.reject(error);
      // Python's own exceptions leave it sound. Anything else is a crash of the interpreter.
      if (/** @type {Error} */ (error).name !== "PythonError") this.start();
    }
    this.#calls.shift();
    this.#sendFirstCall();
  }

  /**
   * No event tells of a worker's death. A ping sent just ahead of some work is answered before that
   * work begins, so however long the work takes, only a dead worker stays silent.
   * @param {Remote} remote @param {() => unknown} replace
   */
  #unlessAlive(remote, replace) {
    const worker = this.#worker;
    const timer = setTimeout(() => this.#worker === worker && replace(), DEAD_AFTER_MS);
    remote.ping().then(() => clearTimeout(timer));
  }

  /** @param {Error} error */
  #fail(error) {
    this.#endWorker();
    const cause = error.message.trim().split("\n").at(-1)?.slice(0, 120);
    const code = error.name === "DownloadError" ? "download" : "start";
    this.failure.value = new Problem("WebAssembly" in globalThis ? code : "browser", { cause });
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = this.#remote = undefined;
    this.isRunning.value = false;
  }
}
