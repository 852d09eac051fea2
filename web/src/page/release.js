// What the build wrote into index.html about this release.

/**
 * @typedef {{path: string, size: number, sha256: string}} Download
 * @typedef {object} PythonFiles
 * @property {string} loader
 * @property {string} runtime
 * @property {import("pyodide").Lockfile["info"]} lockInfo
 * @property {Record<"wasm" | "stdlib" | "micropip" | "engine", Download>} downloads
 */

/** @type {{python: PythonFiles, worker: string, cards: {folder: string, names: string[]}, languages: Record<string, string>}} */
export const FILES = JSON.parse(document.getElementById("files")?.textContent ?? "");

export const RELEASE = document.querySelector("[name=war-release]")?.getAttribute("content") ?? "";
export const HAS_SERVER = RELEASE.endsWith("-server");
export const ENGINE_VERSION = FILES.python.downloads.engine.sha256;

export const ROOT = new URL("./", location.href).href;
/** The name of our cache, database and settings. Other apps may share the origin. */
export const STORAGE_NAME = `war:${new URL(ROOT).pathname}`;
