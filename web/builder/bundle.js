// The page's scripts and styles, through esbuild.

import { relative, sep } from "node:path";
import { build } from "esbuild";
import { inProject } from "./site.js";

/** Add them to the site, and return the entry points' paths. @param {import("./site.js").Site} site */
export async function bundle(site) {
  const web = inProject("web");
  const { outputFiles } = await build({
    absWorkingDir: web,
    entryPoints: { main: "src/main.js", worker: "src/engine/worker.js", style: "styles/main.css" },
    outdir: "assets",
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: ["safari16.4", "chrome112", "firefox114"],
    loader: { ".woff2": "file", ".svg": "file" },
    write: false,
  });
  /** @type {Record<string, string>} */
  const entries = {};
  for (const file of outputFiles) {
    const path = relative(web, file.path).replaceAll(sep, "/");
    site.files.set(path, file.contents);
    const entry = path.match(/^assets\/(main|worker|style)-/)?.[1];
    if (entry) entries[entry] = path;
  }
  return entries;
}
