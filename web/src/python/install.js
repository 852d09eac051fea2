/**
 * Put the engine into a fresh Pyodide. The build runs this too, to see what it imports.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Uint8Array} micropipWheel
 * @param {string} engineWheel Its address.
 * @returns {Promise<(name: string, json: string) => string>} `call` from war/bridge.py
 */
export async function installEngine(pyodide, micropipWheel, engineWheel) {
  // Importing makes next to no garbage, so looking for it would only slow the start.
  const garbageCollector = pyodide.pyimport("gc");
  garbageCollector.disable();
  // Python imports straight from a wheel, which is quicker than unpacking it.
  pyodide.FS.writeFile("/micropip.whl", micropipWheel);
  pyodide.pyimport("sys").path.append("/micropip.whl");
  await pyodide.pyimport("micropip").install(engineWheel);
  const { call } = pyodide.pyimport("war.bridge");
  garbageCollector.freeze();
  garbageCollector.enable();
  return call;
}
