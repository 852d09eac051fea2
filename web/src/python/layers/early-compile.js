// A layer over the spine: the wasm is compiled while Pyodide's scripts are still being parsed.

/** @typedef {typeof import("../spine.js").loadPython} Load */

/**
 * Pyodide has no option for a compiled module, so `WebAssembly.instantiateStreaming` is replaced,
 * in this worker alone. That also lets a failure through: Pyodide would log it and wait for ever.
 * @param {Load} load @returns {Load}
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
