// Compiles the page's Python to bytecode. Bytecode has to be written by the same version of Python
// that will run it. So this starts Pyodide under Node, with the `loadPython` that the page uses,
// and runs bytecode.py in it.

import { throws } from "node:assert";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { version } from "pyodide";
import { loadPython } from "../src/python/spine.js";
import { cached } from "./cache.js";
import { inTemporaryFolder, readText } from "./site.js";

/** @typedef {Record<"stdlib" | "micropip" | "wheel", import("./wheels.js").Archive>} Archives */

/**
 * @param {Archives} archives
 * @returns {Promise<Archives>}
 */
export async function asTrimmedBytecode({ stdlib, micropip, wheel }) {
  const script = await readText("web/builder/bytecode.py");
  const tools = [version, script, await readText("web/builder/bytecode.js"), String(loadPython)];
  return cached([...tools, micropip.content, wheel.content], async () => {
    const pyodide = await rehearse(micropip, wheel);
    const globals = pyodide.toPy({ __name__: "bytecode" });
    pyodide.runPython(script, { globals });
    /**
     * Call a function of bytecode.py.
     * @param {string} name
     * @param {...unknown} values
     */
    const run = (name, ...values) =>
      globals
        .get(name)(...values)
        .toJs();

    /**
     * @param {import("./wheels.js").Archive} source
     * @param {{isOurs: boolean}} how
     */
    const compiled = (source, { isOurs }) => {
      const [name, content] = run("compiled_wheel", `/${source.name}`, isOurs);
      return { name, content };
    };
    /** @type {string[]} */
    const needed = run("needed_stdlib", `/${wheel.name}`);
    const content = await cached([...tools, ...needed], async () => run("compiled_stdlib", needed));
    return {
      stdlib: { ...stdlib, content },
      micropip: compiled(micropip, { isOurs: false }),
      wheel: compiled(wheel, { isOurs: true }),
    };
  });
}

/**
 * Start Python as the page does, and make one call that works and one that crashes. The modules
 * that Python imports on the way are among those that the page needs, so bytecode.py keeps them.
 * @param {import("./wheels.js").Archive} micropip
 * @param {import("./wheels.js").Archive} wheel
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function rehearse(micropip, wheel) {
  const pyodide = await inTemporaryFolder(async (folder) => {
    await writeFile(join(folder, micropip.name), micropip.content);
    // "emfs:" tells micropip that the wheel is in Pyodide's own file system.
    const files = { micropip: join(folder, micropip.name), wheel: `emfs:/${wheel.name}` };
    /** @type {import("pyodide").PyodideConfig} */
    const options = {
      // A fixed hash seed makes builds repeatable; tracebacks without columns make bytecode smaller.
      env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
      async fsInit(disk) {
        for (const { name, content } of [micropip, wheel]) disk.writeFile(`/${name}`, content);
      },
    };
    return loadPython({ loader: "pyodide", ...files }, options);
  });
  const call = pyodide.pyimport("war.bridge.call");
  call("deal", '{"rules": {}}');
  throws(() => call("no such call", "{}", new Uint8Array(1)), {
    name: "PythonError",
  });
  return pyodide;
}
