// Python in a browser, from nothing to a function that can be called. All else here wraps this.

/**
 * @typedef {object} PythonFiles Their addresses.
 * @property {string} loader Pyodide's pyodide.mjs.
 * @property {string} runtime Its pyodide.asm.mjs.
 * @property {string} wasm
 * @property {string} stdlib
 * @property {string} micropip
 * @property {string} wheel Ours.
 */

/**
 * Load Pyodide, have micropip install our wheel, and return `call` from war/bridge.
 * @param {PythonFiles} files
 * @param {import("pyodide").PyodideConfig} options
 */
export async function loadBridge(files, options) {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, runtime] = await Promise.all([
    import(files.loader),
    import(files.runtime),
  ]);
  // Pyodide would find these by itself, if they lay side by side under their usual names.
  const pyodide = await loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: files.wasm.replace("pyodide.asm.wasm", ""),
    stdLibURL: files.stdlib,
    ...options,
  });
  // For the developer's console, and for the tests.
  Object.assign(globalThis, { pyodide });

  await pyodide.loadPackage(files.micropip, { messageCallback() {} });
  await pyodide.pyimport("micropip").install(files.wheel);
  const call = pyodide.pyimport("war.bridge.call");

  /** @param {string} name @param {string} json @param {Uint8Array} [file] @returns {string} */
  return (name, json, file) => {
    // Strings cross by value. A Python object made from JavaScript has to be freed by hand.
    const bytes = pyodide.toPy(file);
    try {
      return call(name, json, bytes);
    } finally {
      bytes?.destroy();
    }
  };
}
