// The site being built: files in memory, most of them named by their content.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {string | Uint8Array} Content */

/**
 * The absolute path of something in the project.
 * @param {string} path
 */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The usual output folder. Nothing but the build writes here, so it can be emptied safely. */
export const OWN_FOLDER = inProject("war/site");
/** In any other folder, this file lists what the build wrote there, with each file's hash. */
const RECORD = ".war-site.json";

/** @param {string} path */
export const readText = (path) => readFile(inProject(path), "utf8");

/** @param {...Content} contents */
export const sha256 = (...contents) =>
  contents.reduce((hash, content) => hash.update(content), createHash("sha256")).digest("hex");

/**
 * @template Result
 * @param {(folder: string) => Promise<Result>} work
 */
export async function inTemporaryFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), "war-"));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

export class Site {
  /** @type {Map<string, Content>} */
  files = new Map();

  /**
   * Add files that may be cached for ever, and return their folder. The hash of their content goes
   * in the folder's name and not in theirs, because Pyodide and micropip need files to keep their
   * names.
   * @param {Record<string, Content>} files
   */
  addFolder(files) {
    const folder = `assets/${sha256(...Object.values(files)).slice(0, 10)}/`;
    for (const [name, content] of Object.entries(files)) this.files.set(folder + name, content);
    return folder;
  }

  /**
   * Add one file that may be cached for ever, and return its path.
   * @param {string} name
   * @param {Content} content
   */
  addAsset(name, content) {
    return this.addFolder({ [name]: content }) + name;
  }

  /**
   * Write the site to a folder. It replaces what an earlier build wrote there, and nothing else.
   * @param {string} directory
   */
  async writeTo(directory) {
    if (resolve(directory) === OWN_FOLDER) await rm(directory, { recursive: true, force: true });
    else await makeRoom(directory, this.files);
    // The page is written last, since `make` takes it as the sign of a finished build.
    const isPage = (/** @type {[string, Content]} */ [path]) => Number(path === "index.html");
    const inOrder = [...this.files].sort((one, other) => isPage(one) - isPage(other));
    for (const [path, content] of inOrder) {
      await mkdir(dirname(join(directory, path)), { recursive: true });
      await writeFile(join(directory, path), content);
    }
  }
}

/**
 * Remove the files that an earlier build wrote to the folder and nobody has edited, and record the
 * new ones. If any other file is in the way of a new one, throw before changing anything.
 * @param {string} directory
 * @param {Map<string, Content>} files
 */
async function makeRoom(directory, files) {
  const at = (/** @type {string} */ path) => join(directory, path);
  const listed = existsSync(at(RECORD)) ? JSON.parse(readFileSync(at(RECORD), "utf8")) : {};
  const ours = Object.keys(listed).filter(
    (path) => existsSync(at(path)) && sha256(readFileSync(at(path))) === listed[path],
  );
  const inTheWay = [...files.keys()].find((path) => existsSync(at(path)) && !ours.includes(path));
  if (inTheWay) throw new Error(`${at(inTheWay)} isn't this build's: name another folder`);
  for (const path of ours) await rm(at(path));
  await mkdir(directory, { recursive: true });
  const hashes = [...files].map(([path, content]) => [path, sha256(content)]);
  await writeFile(at(RECORD), JSON.stringify(Object.fromEntries(hashes)));
}
