// A service worker stands between a page and the network, and stays after the page has closed.
// This one saves the page's files on the device, and from then on answers with those copies.

// The browser saves the files again only when this script changes. So raise this with every change.
const VERSION = 1;

// All that the page ever asks for. Python fetches its files as a script does, so they count too.
const FILES = [
  "./",
  "index.html",
  "node_modules/pyodide/pyodide.mjs",
  "node_modules/pyodide/pyodide.asm.mjs",
  "node_modules/pyodide/pyodide.asm.wasm",
  "node_modules/pyodide/pyodide-lock.json",
  "node_modules/pyodide/python_stdlib.zip",
  "micropip-0.11.1-py3-none-any.whl",
  "dice-1.1-py3-none-any.whl",
  "humanize-4.17.0-py3-none-any.whl",
];

// All the apps on a host share its caches, so ours are named after our own address.
const PREFIX = `${self.registration.scope} version `;
const CACHE = PREFIX + VERSION;

// A new version has been found. If any file fails, the browser gives it up and keeps the old one.
self.addEventListener("install", (event) => event.waitUntil(saveFiles()));

// The last tab with the old version has closed, so nothing needs its files any more.
self.addEventListener("activate", (event) => event.waitUntil(deleteOldVersions()));

// The page asks for a file.
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function saveFiles() {
  // Without "reload", the browser could hand us an old copy that it remembers.
  const requests = FILES.map((file) => new Request(file, { cache: "reload" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
}

async function deleteOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  // A shared link often gains an ending such as "?from=chat", and still means the same file.
  const saved = await cache.match(request, { ignoreSearch: true });
  return saved ?? fetch(request);
}
