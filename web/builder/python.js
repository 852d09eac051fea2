// Pyodide's files for the site. Pyodide itself, under Node, compiles the Python ahead of time.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";
import { installEngine } from "../src/python/install.js";
import { inProject, readText, sha256 } from "./site.js";

const CACHE = inProject("web/.cache");
const PYODIDE = "web/node_modules/pyodide";

/**
 * @param {import("./site.js").Site} site
 * @returns {Promise<import("../src/page/release.js").PythonFiles>}
 */
export async function pythonFiles(site) {
  const micropipWheel = await downloadMicropip();
  // A fixed hash seed makes builds repeatable; tracebacks without columns make bytecode smaller.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/project", inProject(""));
  const tools = pyodide.runPython(`${await readText("web/builder/precompile.py")}\nglobals()`, {
    globals: pyodide.toPy({ __name__: "precompile" }),
  });
  /** @type {(tool: string, ...values: unknown[]) => any} */
  const run = (tool, ...values) => {
    const result = tools.get(tool)(...values);
    return result?.toJs?.() ?? result;
  };

  const micropip = run("compiled_wheel", `/project/web/.cache/${micropipWheel}`);
  const [engineWheel, engine] = run("engine_wheel", "/project/war");
  await writeFile(`${CACHE}/${engineWheel}`, engine);

  // A rehearsal of the page's start, to see which of the standard library it needs.
  const call = await installEngine(pyodide, micropip, `emfs:/project/web/.cache/${engineWheel}`);
  run("rehearse", call);
  const stdlib = run("trimmed_stdlib");

  /** @param {string} name @param {Uint8Array} content */
  const download = (name, content) => ({
    path: site.addAsset(name, content),
    size: content.length,
    sha256: sha256(content),
  });
  /** @param {string} name */
  const stock = (name) => readFile(inProject(`${PYODIDE}/${name}`));
  return {
    loader: site.addAsset("pyodide.mjs", await stock("pyodide.mjs")),
    runtime: site.addAsset("pyodide.asm.mjs", await stock("pyodide.asm.mjs")),
    lockInfo: JSON.parse(await readText(`${PYODIDE}/pyodide-lock.json`)).info,
    downloads: {
      wasm: download("pyodide.asm.wasm", await stock("pyodide.asm.wasm")),
      stdlib: download("python_stdlib.zip", stdlib),
      micropip: download(micropipWheel, micropip),
      engine: download(engineWheel, engine),
    },
  };
}

/** Fetch the pinned wheel into the cache, unless it is there, and return its name. */
async function downloadMicropip() {
  const pin = "requirements/micropip.txt";
  const [, version, hash] = (await readText(pin)).match(/==(\S+) --hash=sha256:(\w+)/) ?? [];
  const name = `micropip-${version}-py3-none-any.whl`;
  const path = `${CACHE}/${name}`;
  if (!existsSync(path) || sha256(await readFile(path)) !== hash) {
    const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
    const pip = "-m pip download --quiet --python-version 3.14 --only-binary :all: --no-deps";
    execFileSync(python, [...pip.split(" "), "-r", inProject(pin), "-d", CACHE], {
      stdio: "inherit",
    });
  }
  return name;
}
