// Keeps one whole release of the site on the device: docs/python-in-the-page.md#offline-and-updates.
// The build fills in the two values below, so any change to the site changes this file.

const RELEASE = "{{release}}";
/**
 * The SHA-256 of each file to keep, by path. The page itself isn't listed.
 * @type {Record<string, string>}
 */
const HASHES = /* {{hashes}} */ {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// All releases share one cache, keyed by content, so an update fetches only what has changed.
const CACHE = `war:${new URL(ROOT).pathname}`;
const PAGE = "./";
// Two entries in the cache are notes, not files. This one holds the name of a newer release that
// the player has accepted, and whose service worker is still waiting to take over.
const SUCCESSOR = `${ROOT}?successor`;
// This entry records that the files of earlier releases have been removed.
const TIDIED = `${ROOT}?tidied-${RELEASE}`;
const PATHS = [PAGE, ...Object.keys(HASHES)];
const PICTURE = /\.(png|svg|webp|jpg)$/;
/**
 * Browsers refuse these files with the wrong content type, so it is set whatever the host sent.
 * @type {Record<string, string | undefined>}
 */
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

// If a file fails, so does the install, and the old release stays in charge.
worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length).replace(/^(index\.html)?$/, PAGE);
  // This is a link to a deal whose "#" was escaped. The page can read it from the query, so
  // redirect there, as 404.js does.
  if (/^(index\.html)?%2[35]/.test(path)) {
    return event.respondWith(Response.redirect(`${ROOT}?${event.request.url.slice(ROOT.length)}`));
  }
  // An asset that isn't in PATHS may belong to an older release, which another tab may still be
  // playing. So the cache is tried for every asset.
  if (PATHS.includes(path) || path.startsWith("assets/")) {
    const lookUp = path === PAGE ? newestPage() : cached(keyOf(path));
    event.respondWith(lookUp.then((response) => response ?? fetch(event.request)));
  }
});

// The page asks for these tasks by message. A page of an earlier release may be the one asking, so
// a task's name and reply must never change.
worker.addEventListener("message", (event) => {
  const { task, release } = event.data;
  /** @type {Record<string, () => Promise<unknown>>} */
  const tasks = {
    identify: async () => {},
    offerPage: async () => (await caches.open(CACHE)).put(SUCCESSOR, new Response(RELEASE)),
    takeOver: async () => void worker.skipWaiting(),
    fill: async () => {
      await fill();
      if (release === RELEASE) await dropOldReleases();
    },
    repair: dropDamagedFiles,
  };
  /** @param {boolean} succeeded */
  const reply = (succeeded) => event.ports[0]?.postMessage({ succeeded, release: RELEASE });
  event.waitUntil(
    tasks[task]().then(
      () => reply(true),
      () => reply(false),
    ),
  );
});

/**
 * A file's key in the cache, which changes with its content. An asset has a hash in its path
 * already. Any other file gets its hash as a query, and the page gets the release's name.
 * @param {string} path
 */
function keyOf(path) {
  const versioned = path.startsWith("assets/") ? path : `${path}?${HASHES[path] ?? RELEASE}`;
  return new URL(versioned, ROOT).href;
}

/** @param {string} key */
function cached(key) {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * The page of the newer release if the player has accepted one, or else this release's.
 *
 * In an update, the old service worker serves the new page, and the new worker takes over
 * afterwards. If the worker were swapped first, Chromium might keep a busy old one running for
 * minutes, or lose the requests of a page that is loading.
 */
async function newestPage() {
  const successor = await (await cached(SUCCESSOR))?.text();
  return (successor && (await cached(`${ROOT}?${successor}`))) || cached(keyOf(PAGE));
}

async function takeCharge() {
  await (await caches.open(CACHE)).delete(SUCCESSOR);
  await worker.clients.claim();
}

/** Download whatever is missing. Each file is kept as it arrives, so a second try resumes. */
async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = PATHS.filter((path) => !held.has(keyOf(path)));
  const outcomes = await Promise.all(missing.map((path) => store(cache, path)));
  const failures = outcomes.filter((failure) => failure !== undefined);
  const fatal = failures.find((failure) => failure.isFatal);
  if (failures.length) await tellPages(fatal ?? failures[0]);
  if (fatal) throw new Error(fatal.cause);
}

/**
 * Download one file into the cache. Resolves to a description of the failure, if it fails.
 * @param {Cache} cache
 * @param {string} path
 */
async function store(cache, path) {
  try {
    await cache.put(keyOf(path), await download(path));
    return undefined;
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    return {
      cause: `${path.split("/").at(-1) || "index.html"}: ${message}`,
      isFull: name === "QuotaExceededError",
      // The game plays without a picture that the host hasn't got.
      isFatal: !(PICTURE.test(path) && name === "HostError"),
    };
  }
}

/** @param {object} failure */
async function tellPages(failure) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(ROOT)) page.postMessage({ release: RELEASE, ...failure });
  }
}

/** @param {string} path */
async function download(path) {
  let cause = "";
  // Try the browser's HTTP cache first, since the page has just fetched most of these files. If
  // that copy is wrong, fetch the file afresh.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(path, { cache });
    if (await isIntact(path, response.clone())) return fitToKeep(path, response);
    cause = response.ok ? "wrong checksum" : `HTTP ${response.status}`;
  }
  throw Object.assign(new Error(cause), { name: "HostError" });
}

/**
 * The response itself if it will do, since Chromium keeps the compiled code of no other. Or else a
 * copy: Safari refuses a navigation that is answered by a redirected response.
 * @param {string} path
 * @param {Response} response
 */
function fitToKeep(path, response) {
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)];
  const isMistyped = type && !response.headers.get("Content-Type")?.startsWith(type);
  if (!isMistyped && !response.redirected) return response;
  const copy = new Response(response.body, response);
  if (type) copy.headers.set("Content-Type", type);
  return copy;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isIntact(path, response) {
  // Some hosts add to the page's HTML, so it can't be checked by a hash. It only has to contain
  // this release's name.
  if (path === PAGE) return response.ok && (await response.text()).includes(RELEASE);
  // Some hosts recompress pictures, so any image is accepted.
  const type = response.headers.get("Content-Type");
  if (PICTURE.test(path) && response.ok && type?.startsWith("image/")) return true;
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === HASHES[path];
}

async function dropDamagedFiles() {
  const cache = await caches.open(CACHE);
  for (const path of PATHS) {
    const response = await cached(keyOf(path));
    if (response && !(await isIntact(path, response))) await cache.delete(keyOf(path));
  }
}

/**
 * Delete the cached files that this release doesn't use. Nothing is done while another tab is open,
 * which might need them, or while an update is under way.
 *
 * It is done only once for each release. An unknown file that appears later belongs to a newer
 * release, and is kept so that an interrupted update can resume.
 */
async function dropOldReleases() {
  const cache = await caches.open(CACHE);
  const held = await cache.keys();
  if (held.some(({ url }) => url === TIDIED)) return;
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const needed = new Set(PATHS.map(keyOf));
  await Promise.all(held.filter(({ url }) => !needed.has(url)).map((old) => cache.delete(old)));
  await cache.put(TIDIED, new Response());
}
