import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("micropip-0.11.1-py3-none-any.whl", location).href);
await pyodide.pyimport("micropip").install(new URL("war-0-py3-none-any.whl", location).href);
postMessage(pyodide.pyimport("war.bridge").call("rulebook", "{}"));
