// Keeps one whole release of the site on the device. docs/offline.md tells the full story.
// The build fills in the two values below, so any change to the site changes this file.

const RELEASE = "{{release}}";
/** The SHA-256 of every file but the page. @type {Record<string, string>} */
const HASHES = /* {{hashes}} */ {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// One cache for all releases, keyed by content: what hasn't changed is already there.
const CACHE = `war:${new URL(ROOT).pathname}`;
const PAGE = "./";
// Names a waiting release whose page is to be served already.
const SUCCESSOR = `${ROOT}?successor`;
const PATHS = [PAGE, ...Object.keys(HASHES)];

// If one file fails, so does the install, and the old release stays in charge.
worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length).replace(/^(index\.html)?$/, PAGE);
  // Unlisted assets belong to an older release, which another tab may still be playing.
  if (PATHS.includes(path) || path.startsWith("assets/")) {
    const lookUp = path === PAGE ? newestPage() : cached(keyOf(path));
    event.respondWith(lookUp.then((response) => response ?? fetch(event.request)));
  }
});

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

/** Assets have their hash in their path; the other files get it as a query. @param {string} path */
function keyOf(path) {
  return new URL(path.startsWith("assets/") ? path : `${path}?${HASHES[path] ?? RELEASE}`, ROOT)
    .href;
}

/** @param {string} key */
function cached(key) {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * An update swaps the page first and the worker afterwards. The other way round, Chromium may keep
 * a busy worker on for minutes, or lose the requests of a page that is loading.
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
  await Promise.all(missing.map(async (path) => cache.put(keyOf(path), await download(path))));
}

/** @param {string} path */
async function download(path) {
  // The browser's own cache first: the page has just fetched most of these.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(path, { cache });
    // A copy, because Safari refuses a navigation answered by a redirected response.
    if (await isIntact(path, response.clone())) return new Response(response.body, response);
  }
  throw new Error(`${path} is missing, or belongs to another release`);
}

/** @param {string} path @param {Response} response */
async function isIntact(path, response) {
  // Some hosts add to the page, so it is known by its stamp and not by a hash.
  if (path === PAGE) return response.ok && (await response.text()).includes(RELEASE);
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

/** Only while no other tab could need the old files, and no newer release is arriving. */
async function dropOldReleases() {
  const cache = await caches.open(CACHE);
  const held = await cache.keys();
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const needed = new Set(PATHS.map(keyOf));
  await Promise.all(held.filter(({ url }) => !needed.has(url)).map((old) => cache.delete(old)));
}
