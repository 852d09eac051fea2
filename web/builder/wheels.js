// The two wheels of the page: ours, built by hatchling, and micropip's, downloaded by pip.

import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached } from "./cache.js";
import { inProject, inTemporaryFolder, readText } from "./site.js";

/** @typedef {{name: string, content: Uint8Array}} Archive */

const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");

export const pageWheel = () =>
  writtenBy((folder) =>
    runPython(["-m", "hatchling", "build", "-t", "wheel", "-d", folder], "web/wheel"),
  );

export async function micropipWheel() {
  const pin = "requirements/micropip.txt";
  const pip = "-m pip download --python-version 3.14 --only-binary :all: --no-deps".split(" ");
  return cached([await readText(pin)], () =>
    writtenBy((folder) => runPython([...pip, "-r", pin, "-d", folder])),
  );
}

/**
 * Run Python, and resolve to what it prints.
 * @param {string[]} words Its arguments.
 * @param {string} [folder] Where to run it, relative to the project.
 */
export async function runPython(words, folder = "") {
  const options = { cwd: inProject(folder), maxBuffer: Number.POSITIVE_INFINITY };
  return (await promisify(execFile)(PYTHON, words, options)).stdout;
}

/**
 * Give a command a temporary folder, and return the one file that it writes there.
 * @param {(folder: string) => Promise<unknown>} command
 * @returns {Promise<Archive>}
 */
const writtenBy = (command) =>
  inTemporaryFolder(async (folder) => {
    await command(folder);
    const [name] = await readdir(folder);
    return { name, content: await readFile(join(folder, name)) };
  });
