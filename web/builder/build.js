// Build the static site into war/site, or into the folder given as the argument.

import { bundle } from "./bundle.js";
import { forgetUnusedSteps } from "./cache.js";
import { cardFaces } from "./cards.js";
import { catalogues } from "./catalogues.js";
import { addCompressed, brotli } from "./compress.js";
import { iconSheet } from "./icons.js";
import { licences } from "./licences.js";
import { addManifests } from "./manifests.js";
import { addPool, dealOpenings } from "./openings.js";
import { pictures } from "./pictures.js";
import { pythonFiles, stock } from "./python.js";
import { addRelease } from "./release.js";
import { OWN_FOLDER, readText, Site } from "./site.js";
import { pageWheel } from "./wheels.js";

// Print only the stack. Node would also print the source line that threw, and Pyodide's script is
// one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

// Compressing the wasm takes as long as the rest of the build, so it starts now. The result goes
// into the build's cache, where `addCompressed` will find it.
const wasmCompressed = brotli(await stock("pyodide.asm.wasm"));

const site = new Site();
const [wheel, cards, texts] = await Promise.all([pageWheel(), cardFaces(), catalogues()]);
const [{ openings, presets }, python, code, art] = await Promise.all([
  dealOpenings(wheel),
  pythonFiles(site, wheel),
  bundle(site),
  pictures(),
]);

const { en: english, ...translations } = texts;
/** @type {import("../src/release.js").Files} */
const files = {
  python,
  worker: code.worker,
  presets,
  openings: addPool(site, openings),
  cards: {
    folder: site.addFolder(cards),
    names: Object.keys(cards).map((file) => file.split(".")[0]),
  },
  languages: Object.fromEntries(
    Object.entries(translations).map(([language, catalogue]) => [
      language,
      site.addAsset(`${language}.json`, JSON.stringify(catalogue)),
    ]),
  ),
  manifests: await addManifests(site, texts, art.appIcons),
};
/** @type {Record<string, string>} */
const slots = {
  ...code,
  icons: await iconSheet(),
  favicon: site.addAsset("icon.svg", art.favicon),
  appleIcon: site.addAsset("apple-touch-icon.png", art.appleIcon),
  // The files' names go into the page and not into the scripts. So a change to the Python leaves
  // the scripts as they were, and an update needn't download them again.
  files: JSON.stringify(files),
  english: JSON.stringify(english).replaceAll("<", "\\u003c"),
};
const page = (await readText("index.html"))
  .replace(/\{\{(\w+)\}\}/g, (slot, name) => slots[name] ?? slot)
  .replace(/data-text="([\w.]+)"[^>]*>/g, (tag, key) => tag + english[key]);

site.files.set("licences.txt", await licences());
const release = await addRelease(site, page, (path) => !path.startsWith(files.openings.folder));

// These are added after `addRelease`, so that the service worker doesn't keep them. A device has no
// use for them offline.
site.files.set("preview.png", art.preview);
for (const name of ["404.html", "404.js"]) site.files.set(name, await readText(`web/${name}`));

await wasmCompressed;
await addCompressed(site);
await site.writeTo(process.argv[2] ?? OWN_FOLDER);
await forgetUnusedSteps();
console.log(`Built release ${release}: ${site.files.size} files`);
