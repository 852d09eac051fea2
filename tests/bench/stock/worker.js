import { loadPyodide } from "./pyodide.mjs";
import { MICROPIP, WHEEL } from "./wheels.js";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(MICROPIP, location).href);
await pyodide.pyimport("micropip").install(new URL(WHEEL, location).href);
pyodide.pyimport("war.bridge");
postMessage("up");
