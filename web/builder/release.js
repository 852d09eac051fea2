// The two files that name all the others: the page and the service worker.

import { readText, sha256 } from "./site.js";

/**
 * Both files are written twice: for static hosts, and under with-server/ for `war serve`. Each copy
 * adds its suffix to the release's name, and so the page knows whether there is an API without
 * making a request.
 */
const VARIANTS = { "": "static", "with-server/": "server" };

/**
 * Add the page and the service worker to the site, and return the release's name.
 * @param {import("./site.js").Site} site
 * @param {string} page
 * @param {(path: string) => boolean} isKeptOffline
 */
export async function addRelease(site, page, isKeptOffline) {
  const kept = [...site.files].filter(([path]) => isKeptOffline(path));
  const hashes = Object.fromEntries(kept.map(([path, file]) => [path, sha256(file)]).sort());
  const serviceWorker = (await readText("service-worker.js")).replace(
    "/* {{hashes}} */ {}",
    JSON.stringify(hashes, null, 2),
  );
  const release = sha256(page, serviceWorker).slice(0, 12);
  for (const [folder, stamp] of Object.entries(VARIANTS)) {
    for (const [name, text] of [
      ["index.html", page],
      ["service-worker.js", serviceWorker],
    ]) {
      site.files.set(folder + name, text.replace("{{release}}", `${release}-${stamp}`));
    }
  }
  return release;
}
