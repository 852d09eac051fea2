/**
 * Put the engine into a fresh Pyodide. The build runs this too, to see what it imports.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} micropipWheel
 * @param {string} engineWheel
 * @returns {Promise<(name: string, json: string) => string>} `call` from war/bridge.py
 */
export async function installEngine(pyodide, micropipWheel, engineWheel) {
  await pyodide.loadPackage(micropipWheel, { messageCallback: () => {} });
  await pyodide.pyimport("micropip").install(engineWheel);
  return pyodide.pyimport("war.bridge").call;
}
