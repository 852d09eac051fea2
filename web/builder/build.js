// Build the static site into war/site, or into the folder given as the argument.

import { bundle } from "./bundle.js";
import { cardFaces } from "./cards.js";
import { catalogues } from "./catalogues.js";
import { iconSheet } from "./icons.js";
import { licences } from "./licences.js";
import { pictures } from "./pictures.js";
import { pythonFiles } from "./python.js";
import { inProject, readText, Site, sha256 } from "./site.js";

// Left to itself, Node would quote the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const site = new Site();
const { en: english, ...translations } = await catalogues();
const languages = Object.fromEntries(
  Object.entries(translations).map(([code, texts]) => [
    code,
    site.addAsset(`${code}.json`, JSON.stringify(texts)),
  ]),
);

const cards = await cardFaces();
const art = await pictures(cards);
const python = await pythonFiles(site);
const code = await bundle(site);

const icons = art.appIcons.map(({ name, png, ...icon }) => ({
  src: site.addAsset(name, png),
  type: "image/png",
  ...icon,
}));
const manifest = { ...JSON.parse(await readText("web/manifest.json")), icons };
site.files.set("manifest.webmanifest", JSON.stringify(manifest));
site.files.set("licences.txt", await licences());

const faces = {
  folder: site.addFolder(cards),
  names: Object.keys(cards).map((file) => file.replace(".svg", "")),
};
/** @type {Record<string, string>} */
const slots = {
  ...code,
  icons: await iconSheet(),
  favicon: site.addAsset("icon.svg", art.favicon),
  appleIcon: site.addAsset("apple-touch-icon.png", art.appleIcon),
  // These names live in the page, so that a new engine leaves the scripts as they were.
  files: JSON.stringify({ python, worker: code.worker, cards: faces, languages }),
  english: JSON.stringify(english).replaceAll("<", "\\u003c"),
};

const page = (await readText("index.html"))
  .replace(/\{\{(\w+)\}\}/g, (slot, name) => slots[name] ?? slot)
  .replace(/data-text="([\w.]+)"[^>]*>/g, (tag, key) => tag + english[key]);
const hashes = Object.fromEntries([...site.files].map(([path, file]) => [path, sha256(file)]));
const serviceWorker = (await readText("service-worker.js")).replace(
  "/* {{hashes}} */ {}",
  JSON.stringify(hashes, null, 2),
);

// `war serve` changes "-static" to "-server": that is how the page knows there is an API.
const release = `${sha256(page, serviceWorker).slice(0, 12)}-static`;
site.files.set("index.html", page.replace("{{release}}", release));
site.files.set("service-worker.js", serviceWorker.replace("{{release}}", release));
site.files.set("preview.png", art.preview);

await site.writeTo(process.argv[2] ?? inProject("war/site"));
console.log(`Built release ${release}: ${site.files.size} files`);
