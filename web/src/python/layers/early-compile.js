// A layer over `loadPython` in spine.js. It compiles the wasm while Pyodide's scripts are still
// being parsed.

/** @typedef {typeof import("../spine.js").loadPython} Load */

/**
 * Pyodide has no option for passing it a compiled module, so `WebAssembly.instantiateStreaming` is
 * replaced, in this worker alone. That also lets us reject if the wasm fails, where Pyodide would
 * only log the error and wait for ever.
 * @param {Load} load
 * @returns {Load}
 */
export const withEarlyCompile = (load) => (files, options) =>
  new Promise((resolve, reject) => {
    const compiling = WebAssembly.compileStreaming(fetch(files.wasm));
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    load(files, options).then(resolve, reject);
  });
