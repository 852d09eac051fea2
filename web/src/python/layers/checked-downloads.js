// A layer over `loadPython` in spine.js. Python's large files are all fetched at once, with a
// report of progress, and checked against their sizes and hashes. They go straight into the service
// worker's cache, so that it needn't fetch them again.

/** @typedef {typeof import("../spine.js").loadPython} Load */
/** @typedef {{size: number, sha256: string}} Check */
/** @typedef {Check & {url: string, got: number}} Download `got` is the bytes so far. */
/** @typedef {(file: Download, got: number) => void} Count */
/** @typedef {{cacheName: string, hasServiceWorker: boolean}} Store */

const networkFetch = globalThis.fetch.bind(globalThis);

/**
 * Pyodide has no hook for progress. So the downloads are started here, and until Python is up,
 * `fetch` is replaced with one that hands them to Pyodide.
 * @param {Load} load
 * @param {{checks: Record<string, Check>, store: Store, onProgress(part: number): void}} needs
 * @returns {Load}
 */
export function withCheckedDownloads(load, { checks, store, onProgress }) {
  return async (files, options) => {
    const downloads = Object.keys(checks).map((id) => ({ ...checks[id], url: files[id], got: 0 }));
    /** @param {"size" | "got"} bytes */
    const total = (bytes) => downloads.reduce((sum, file) => sum + file[bytes], 0);
    /** @type {Count} */
    const count = (file, got) => {
      file.got = got;
      onProgress(total("got") / total("size"));
    };
    const responses = new Map(downloads.map((file) => [file.url, obtain(file, store, count)]));
    globalThis.fetch = (input, init) => {
      const response = responses.get(input instanceof Request ? input.url : String(input));
      // Pyodide would swallow a failed download. So it gets a promise that never settles, and the
      // error is thrown by the `Promise.all` below.
      return response?.catch(() => new Promise(() => {})) ?? networkFetch(input, init);
    };
    const [pyodide] = await Promise.all([load(files, options), ...responses.values()]);
    globalThis.fetch = networkFetch;
    responses.clear();
    return pyodide;
  };
}

/**
 * A response with the file, from the service worker's cache or else from the network.
 * @param {Download} file
 * @param {Store} store
 * @param {Count} count
 */
async function obtain(file, { cacheName, hasServiceWorker }, count) {
  // The content type is set here, whatever the host sent. WebAssembly refuses a wrong one.
  const type = file.url.endsWith(".wasm") ? "application/wasm" : "application/zip";
  const headers = { "Content-Type": type };
  // There is no cache on plain HTTP, or where storage is blocked.
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const cached = await cache?.match(file.url, { ignoreVary: true });
  if (cached) {
    count(file, file.size);
    // The service worker gives the same file. Chromium keeps a wasm's machine code from one visit
    // to the next only if it was fetched by its address.
    return hasServiceWorker ? networkFetch(file.url) : new Response(cached.body, { headers });
  }
  const body = await download(file, "default", count).catch(() => download(file, "reload", count));
  // A failure to store it, as on a full disk, is ignored here. The service worker will try to store
  // the same file, and report the failure.
  await cache?.put(file.url, new Response(body, { headers })).catch(() => {});
  return new Response(body, { headers });
}

/**
 * @param {Download} file
 * @param {RequestCache} cache
 * @param {Count} count
 */
async function download(file, cache, count) {
  const body = new Uint8Array(file.size);
  let filled = 0;
  try {
    const response = await networkFetch(file.url, { cache });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (filled + part.value.length > file.size) throw new Error("wrong size");
      body.set(part.value, filled);
      filled += part.value.length;
      count(file, filled);
    }
    if (filled < file.size) throw new Error("wrong size");
    // Plain HTTP has no `crypto.subtle`.
    if (crypto.subtle && (await sha256(body)) !== file.sha256) throw new Error("wrong checksum");
    return body;
  } catch (error) {
    const cause = `${file.url.split("/").at(-1)}: ${/** @type {Error} */ (error).message}`;
    throw Object.assign(new Error(cause), { name: "DownloadError" });
  }
}

/** @param {BufferSource} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
