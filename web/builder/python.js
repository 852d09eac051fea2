// Python's files for the site: Pyodide, its standard library, micropip and our wheel.

import { readFile } from "node:fs/promises";
import { asTrimmedBytecode } from "./bytecode.js";
import { inProject, sha256 } from "./site.js";
import { micropipWheel } from "./wheels.js";

/** @param {string} name */
export const stock = (name) => readFile(inProject(`web/node_modules/pyodide/${name}`));

/**
 * @param {import("./site.js").Site} site
 * @param {import("./wheels.js").Archive} wheel
 * @returns {Promise<import("../src/release.js").PythonRelease>}
 */
export async function pythonFiles(site, wheel) {
  /** @type {import("./bytecode.js").Archives} */
  let archives = {
    // Not ".zip", which a host such as GitHub Pages takes to be compressed already.
    stdlib: { name: "python_stdlib.bin", content: await stock("python_stdlib.zip") },
    micropip: await micropipWheel(),
    wheel,
  };
  // This line is an optional layer, and can be deleted: docs/python-in-the-page.md#the-layers.
  archives = await asTrimmedBytecode(archives);

  const wasm = { name: "pyodide.asm.wasm", content: await stock("pyodide.asm.wasm") };
  const large = Object.entries({ wasm, ...archives });
  /**
   * An object with what `describe` gives for each large file.
   * @param {(file: import("./wheels.js").Archive) => unknown} describe
   * @returns {any}
   */
  const each = (describe) => Object.fromEntries(large.map(([key, file]) => [key, describe(file)]));
  return {
    files: {
      // Renamed from ".mjs", for which stock nginx has no content type. A browser won't run a
      // module that is sent without the right type.
      loader: site.addAsset("pyodide.js", await stock("pyodide.mjs")),
      runtime: site.addAsset("pyodide.asm.js", await stock("pyodide.asm.mjs")),
      ...each(({ name, content }) => site.addAsset(name, content)),
    },
    checks: each(({ content }) => ({ size: content.length, sha256: sha256(content) })),
    // Pyodide's lock file, without its long list of packages, since we load none of those.
    lock: { info: JSON.parse(String(await stock("pyodide-lock.json"))).info, packages: {} },
  };
}
