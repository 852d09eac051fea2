// The worker in which Python lives, so that it never holds up the page.

import { expose } from "comlink";
import { withCheckedDownloads } from "./layers/checked-downloads.js";
import { withEarlyCompile } from "./layers/early-compile.js";
import { loadPython } from "./spine.js";

/**
 * The function `call` of war/bridge/calls.py, once Python has started.
 * @type {(...question: import("./remote.js").Question) => string}
 */
let callBridge;

const api = {
  /**
   * @param {import("../release.js").PythonRelease} release
   * @param {import("./layers/checked-downloads.js").Store & {touchPoints: number}} page
   * @param {(fraction: number) => void} onProgress
   */
  async start({ files, checks, lock }, { touchPoints, ...store }, onProgress) {
    // Pyodide works around a crash on iPads, which it recognises by `maxTouchPoints`. A worker's
    // navigator lacks that property, so it is given the page's value.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    let load = loadPython;
    // Each of the next two lines adds an optional layer to `load`, and can be deleted.
    load = withEarlyCompile(load);
    load = withCheckedDownloads(load, { checks, store, onProgress });
    // The site names each file by its content, so Pyodide has to be told where its own are.
    const runtime = import(files.runtime);
    const pyodide = await load(files, {
      createPyodideModule: async (settings) => (await runtime).default(settings),
      indexURL: new URL("./", files.wasm).href,
      stdLibURL: files.stdlib,
      lockFileContents: lock,
    });
    callBridge = pyodide.pyimport("war.bridge.call");
    Object.assign(globalThis, { pyodide }); // For the developer's console, and for the tests.
  },

  /** @type {typeof callBridge} */
  call: (...question) => callBridge(...question),

  /** Does nothing. An answer shows layers/recovery.js that the worker is alive. */
  ping() {},
};

expose(api);

/** @typedef {typeof api} WorkerApi */
