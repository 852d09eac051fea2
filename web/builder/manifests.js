// The web app manifest, once for each language, so that the installed app's name is translated.

import { readText } from "./site.js";

/**
 * Add them to the site, and return their paths by language.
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
    const [name, description] = [texts["app.name"], texts["install.description"]];
    // Beside the page, because the addresses in a manifest start from its own.
    const path = lang === "en" ? "manifest.webmanifest" : `manifest-${lang}.webmanifest`;
    const manifest = { lang, name, short_name: name, description, ...common, icons };
    site.files.set(path, JSON.stringify(manifest));
    return [lang, path];
  });
  return Object.fromEntries(paths);
}
