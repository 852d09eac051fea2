// The web app manifest, once for each language, so that the installed app's name is translated.

import { readText } from "./site.js";

/**
 * Add the manifests to the site, and return their paths by language.
 * @param {import("./site.js").Site} site
 * @param {Record<string, Record<string, string>>} catalogues
 * @param {{name: string, png: Uint8Array}[]} appIcons
 */
export async function addManifests(site, catalogues, appIcons) {
  const common = JSON.parse(await readText("web/manifest.json"));
  const icons = appIcons.map(({ name, png, ...icon }) => ({
    src: site.addAsset(name, png),
    type: "image/png",
    ...icon,
  }));
  const paths = Object.entries(catalogues).map(([lang, texts]) => {
    const name = texts["app.name"];
    const description = texts["install.description"];
    // A manifest goes beside the page, not under assets/, since its addresses are relative to it.
    const path = lang === "en" ? "manifest.webmanifest" : `manifest-${lang}.webmanifest`;
    const manifest = { lang, name, short_name: name, description, ...common, icons };
    site.files.set(path, JSON.stringify(manifest));
    return [lang, path];
  });
  return Object.fromEntries(paths);
}
