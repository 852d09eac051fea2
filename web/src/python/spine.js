// Python in a browser. This file imports nothing of ours, so it can be copied into any page.

/** @typedef {Record<string, string>} PythonFiles The address of each file, by its role. */

/**
 * Load Pyodide, and have micropip install a wheel in it.
 * @param {PythonFiles} files `loader` is Pyodide's pyodide.mjs. The other two are wheels.
 * @param {import("pyodide").PyodideConfig} [options]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function loadPython({ loader, micropip, wheel }, options) {
  const { loadPyodide } = await import(loader);
  const pyodide = await loadPyodide(options);
  await pyodide.loadPackage(micropip, { messageCallback() {} });
  await pyodide.pyimport("micropip").install(wheel);
  return pyodide;
}
