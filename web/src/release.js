// What the build wrote into index.html about this release.

/**
 * @typedef {object} PythonRelease
 * @property {import("./python/spine.js").PythonFiles} files
 * @property {Record<"wasm" | "stdlib" | "micropip" | "wheel", {size: number, sha256: string}>} checks
 * @property {import("pyodide").Lockfile} lock
 */
/** @typedef {{folder: string, files: number, perFile: number}} Pool */
/**
 * @typedef {object} Files Their paths, from the site's root.
 * @property {PythonRelease} python
 * @property {string} worker
 * @property {Pool} openings
 * @property {Record<string, string>} presets Their names, by their rules as a link spells them.
 * @property {{folder: string, names: string[]}} cards
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} manifests By language.
 */

/** @type {Files} */
export const FILES = JSON.parse(document.getElementById("files")?.textContent ?? "");

export const RELEASE = document.querySelector("[name=war-release]")?.getAttribute("content") ?? "";
export const HAS_SERVER = RELEASE.endsWith("-server");
export const ENGINE_VERSION = FILES.python.checks.wheel.sha256;

export const ROOT = new URL("./", location.href).href;
/** The name of our cache, database and settings. Other apps may share the origin. */
export const STORAGE_NAME = `war:${new URL(ROOT).pathname}`;

/** With whole addresses, since a worker would start a path from its own folder. */
export const PYTHON = /** @type {PythonRelease} */ ({
  ...FILES.python,
  files: Object.fromEntries(
    Object.entries(FILES.python.files).map(([name, path]) => [name, ROOT + path]),
  ),
});
