// The worker in which Python lives.

import { expose } from "comlink";
import { provide } from "./downloads.js";
import { installEngine } from "./install.js";

/** @import { PythonFiles } from "../page/release.js" */

/** @type {(name: string, json: string) => string} */
let callBridge;

const api = {
  /** @param {{files: PythonFiles, root: string, cacheName: string, touchPoints: number}} page */
  async start({ files, root, cacheName, touchPoints }) {
    postMessage({ progress: 0 });
    // Pyodide avoids a crash on iPads, which it knows by this value. Workers lack it.
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
    const { wasm, ...archives } = files.downloads;
    const [binary, ...others] = provide(
      [wasm, ...Object.values(archives)],
      root,
      cacheName,
      (progress) => postMessage({ progress }),
    );
    // Pyodide hangs when a download or its wasm fails, so the failure has to come from our side.
    [callBridge] = await Promise.all([startPython(files, root), compileEarly(binary), ...others]);
  },

  /** @param {string} name @param {string} json */
  call: (name, json) => callBridge(name, json),
};

/**
 * Compile the wasm while Pyodide's script is still being parsed, and hand it over when asked.
 * @param {Promise<Response>} binary
 */
function compileEarly(binary) {
  const compiling = WebAssembly.compileStreaming(binary);
  return new Promise((resolve, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.then(resolve, reject);
      return { module, instance: await instantiating };
    };
  });
}

/** @param {PythonFiles} files @param {string} root */
async function startPython({ loader, runtime, lockInfo, downloads }, root) {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, emscripten] = await Promise.all([
    import(root + loader),
    import(root + runtime),
  ]);
  const pyodide = await loadPyodide({
    indexURL: new URL("./", root + downloads.wasm.path).href,
    stdLibURL: root + downloads.stdlib.path,
    createPyodideModule: emscripten.default,
    // No package comes from Pyodide's own index, so its long list is left out.
    lockFileContents: { info: lockInfo, packages: {} },
    packageBaseUrl: root,
  });
  // For the developer's console, and for the benchmark, which reads the size of its memory.
  Object.assign(globalThis, { pyodide });
  const micropip = await (await fetch(root + downloads.micropip.path)).arrayBuffer();
  return installEngine(pyodide, new Uint8Array(micropip), root + downloads.engine.path);
}

expose(api);

/** @typedef {typeof api} WorkerApi */
