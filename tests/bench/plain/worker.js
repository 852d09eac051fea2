import { PYTHON } from "./python.js";
import { loadPython } from "./spine.js";

const inSite = ([role, path]) => [role, new URL(path, location).href];
const files = Object.fromEntries(Object.entries(PYTHON.files).map(inSite));
const runtime = import(files.runtime);
const pyodide = await loadPython(files, {
  createPyodideModule: async (settings) => (await runtime).default(settings),
  indexURL: new URL("./", files.wasm).href,
  stdLibURL: files.stdlib,
  lockFileContents: PYTHON.lock,
});
postMessage(pyodide.pyimport("war.bridge.call")("address", '{"text": "#seed=7"}'));
