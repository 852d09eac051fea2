// The page's scripts and styles, through esbuild.

import { basename, relative, sep } from "node:path";
import { build } from "esbuild";
import { BROWSERS, tooNewIn } from "./browsers.js";
import { inProject } from "./site.js";

const EXCEL = "write-excel-file/browser";

/**
 * Add the scripts and styles to the site, and return the paths of those that index.html needs.
 * @param {import("./site.js").Site} site
 */
export async function bundle(site) {
  const web = inProject("web");
  /** @type {import("esbuild").BuildOptions & {write: false}} */
  const options = {
    absWorkingDir: web,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    bundle: true,
    // Otherwise the hashes in the names would depend on where node_modules really is.
    preserveSymlinks: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: Object.entries(BROWSERS).map(([browser, version]) => browser + version),
    loader: { ".woff2": "file", ".svg": "file" },
    write: false,
  };
  // The Excel writer is built on its own. If esbuild split it off the page's script, as it does the
  // panels, the page would have one more shared file to fetch as it starts.
  const excel = await build({
    ...options,
    entryPoints: { excel: EXCEL },
    alias: { fflate: "./builder/zip.js" },
  });
  const excelFile = `./${basename(excel.outputFiles[0].path)}`;
  const linked = { alias: { [EXCEL]: excelFile }, external: [excelFile] };
  // esbuild splits the panels off the page's script. The code that both use goes into a third file,
  // called "chunk".
  const builds = await Promise.all([
    excel,
    build({ ...options, ...linked, entryPoints: { main: "src/main.js" }, splitting: true }),
    build({
      ...options,
      entryPoints: { worker: "src/python/worker.js", style: "styles/main.css" },
    }),
  ]);
  /** @type {Record<string, string>} */
  const entries = {};
  for (const file of builds.flatMap(({ outputFiles }) => outputFiles)) {
    const path = relative(web, file.path).replaceAll(sep, "/");
    const tooNew = path.endsWith(".css") ? tooNewIn(file.text) : [];
    if (tooNew.length) throw new Error(`The CSS needs newer browsers for ${tooNew.join(", ")}`);
    site.files.set(path, file.contents);
    const entry = path.match(/^assets\/(main|chunk|worker|style|nunito(?=-latin))-/)?.[1];
    if (entry) entries[entry] = path;
  }
  return entries;
}
