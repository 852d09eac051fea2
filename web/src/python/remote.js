// Starts Python's worker, and calls it from the page. There is no timeout: a call waits for as long
// as Python takes to start and to answer.

import { signal } from "@preact/signals-core";
import { proxy, wrap } from "comlink";
import { Problem } from "../problem.js";
import { FILES, PYTHON, ROOT, STORAGE_NAME } from "../release.js";

/** @import { Calls } from "./bridge.js" */
/** @typedef {[name: string, json: string, file?: Uint8Array]} Question */

export class RemotePython {
  /** The fraction of Python's files that has arrived. */
  progress = signal(0);
  isRunning = signal(false);
  hasAnswered = signal(false);
  /** Why Python couldn't start. Calls don't fail with it: they wait for the next `start()`. */
  failure = signal(/** @type {Problem | undefined} */ (undefined));
  /** @type {import("comlink").Remote<import("./worker.js").WorkerApi> | undefined} */
  api;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The `reject` function of each call that has no answer yet, for `stop()` to use.
   * @type {Set<(reason: Error) => void>}
   */
  #unanswered = new Set();

  /** Start Python afresh. The bridge keeps no state, so a new worker carries on from the old. */
  start() {
    this.failure.value = undefined;
    this.progress.value = 0;
    this.launch().then(
      () => (this.isRunning.value = true),
      (/** @type {Error} */ error) => {
        this.#endWorker();
        // The message may be a Python traceback, whose last line says what went wrong.
        const cause = error.message.trim().split("\n").at(-1)?.slice(0, 120);
        const code = error.name === "DownloadError" ? "download" : "start";
        this.failure.value = new Problem("WebAssembly" in globalThis ? code : "browser", { cause });
      },
    );
  }

  /** End Python for good, even in mid-call. */
  stop() {
    this.#endWorker();
    for (const reject of this.#unanswered) reject(new DOMException("Stopped", "AbortError"));
  }

  /**
   * Call a function of war/bridge. Bad input throws a Problem, and a bug a PythonError.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} values
   * @param {Uint8Array} [file]
   * @returns {Promise<Calls[Name][1]>}
   */
  async call(name, values, file) {
    const answer = await new Promise((resolve, reject) => {
      this.#unanswered.add(reject);
      const sending = this.send([name, JSON.stringify(values), file]);
      sending.then(resolve, reject).then(() => this.#unanswered.delete(reject));
    });
    this.hasAnswered.value = true;
    const { value, error } = JSON.parse(answer);
    if (error) throw new Problem(error.code, error.details, error.message);
    return value;
  }

  /**
   * Make a worker, and wait for Python to be up in it.
   * @returns {Promise<void>}
   */
  launch() {
    this.#endWorker();
    return new Promise((resolve, reject) => {
      this.#worker = new Worker(ROOT + FILES.worker, { type: "module" });
      // An error event with no message means that the worker's script didn't load. Other errors
      // reach us through Comlink, as a rejection of `start` below.
      this.#worker.onerror = ({ message }) => {
        if (!message) reject(new Error("worker: no script"));
      };
      this.api = wrap(this.#worker);
      const page = {
        cacheName: STORAGE_NAME,
        hasServiceWorker: Boolean(navigator.serviceWorker?.controller),
        touchPoints: navigator.maxTouchPoints,
      };
      const onProgress = proxy((/** @type {number} */ part) => (this.progress.value = part));
      this.api.start(PYTHON, page, onProgress).then(resolve, reject);
    });
  }

  /** @param {Question} question */
  async send(question) {
    await this.started();
    return this.api?.call(...question);
  }

  /** Resolves once Python is running, or at once if it already is. */
  async started() {
    let stopWatching = () => {};
    await new Promise((resolve) => {
      stopWatching = this.isRunning.subscribe((isRunning) => {
        if (isRunning) resolve(undefined);
      });
    });
    stopWatching();
  }

  #endWorker() {
    this.#worker?.terminate();
    this.api = undefined;
    this.isRunning.value = false;
  }
}
