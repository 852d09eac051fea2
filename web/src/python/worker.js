// The worker in which Python lives, so that it never holds up the page.

import { expose } from "comlink";
import { withCheckedDownloads } from "./layers/checked-downloads.js";
import { withEarlyCompile } from "./layers/early-compile.js";
import { loadBridge } from "./spine.js";

/** @type {Awaited<ReturnType<typeof loadBridge>>} */
let callBridge;

const api = {
  /**
   * @param {import("../release.js").PythonRelease} release
   * @param {{cacheName: string, touchPoints: number}} page
   * @param {(fraction: number) => void} onProgress
   */
  async start({ files, checks, lock }, { cacheName, touchPoints }, onProgress) {
    // Pyodide avoids a crash on iPads, which it knows by this value. Workers lack it.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    let load = loadBridge;
    // Each of these lines is a layer, and can be deleted.
    load = withEarlyCompile(load);
    load = withCheckedDownloads(load, { checks, cacheName, onProgress });
    callBridge = await load(files, { lockFileContents: lock });
  },

  /** @param {string} name @param {string} json @param {Uint8Array} [file] */
  call: (name, json, file) => callBridge(name, json, file),

  ping() {},
};

expose(api);

/** @typedef {typeof api} WorkerApi */
