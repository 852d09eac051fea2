// A layer over the spine: Python's large files are fetched all at once, counted and checked.
// They go straight into the service worker's cache, so that it needn't fetch them again.

/** @typedef {typeof import("../spine.js").loadPython} Load */
/** @typedef {{size: number, sha256: string}} Check */
/** @typedef {Check & {url: string, got: number}} Download */
/** @typedef {(file: Download, got: number) => void} Count */

const networkFetch = globalThis.fetch.bind(globalThis);

/**
 * Pyodide has no hook for progress, so `fetch` is replaced until Python is up.
 * @param {Load} load
 * @param {{checks: Record<string, Check>, cacheName: string, onProgress(part: number): void}} needs
 * @returns {Load}
 */
export function withCheckedDownloads(load, { checks, cacheName, onProgress }) {
  return async (files, options) => {
    const downloads = Object.keys(checks).map((id) => ({ ...checks[id], url: files[id], got: 0 }));
    /** @param {"size" | "got"} bytes */
    const total = (bytes) => downloads.reduce((sum, file) => sum + file[bytes], 0);
    /** @type {Count} */
    const count = (file, got) => {
      file.got = got;
      onProgress(total("got") / total("size"));
    };
    const responses = new Map(downloads.map((file) => [file.url, obtain(file, cacheName, count)]));
    globalThis.fetch = (input, init) => {
      const response = responses.get(input instanceof Request ? input.url : String(input));
      // Pyodide would swallow a failure. It is kept waiting, and the failure is thrown below.
      return response?.catch(() => new Promise(() => {})) ?? networkFetch(input, init);
    };
    const [pyodide] = await Promise.all([load(files, options), ...responses.values()]);
    globalThis.fetch = networkFetch;
    responses.clear();
    return pyodide;
  };
}

/** @param {Download} file @param {string} cacheName @param {Count} count */
async function obtain(file, cacheName, count) {
  // Whatever type the host gave it: with the wrong one, WebAssembly refuses the file.
  const type = file.url.endsWith(".wasm") ? "application/wasm" : "application/zip";
  const headers = { "Content-Type": type };
  // There is no cache on plain HTTP, or where storage is blocked.
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const cached = await cache?.match(file.url, { ignoreVary: true });
  if (cached) {
    count(file, file.size);
    return new Response(cached.body, { headers });
  }
  const body = await download(file, "default", count).catch(() => download(file, "reload", count));
  // If there is no room, the service worker meets the same refusal, and reports it.
  await cache?.put(file.url, new Response(body, { headers })).catch(() => {});
  return new Response(body, { headers });
}

/** @param {Download} file @param {RequestCache} cache @param {Count} count */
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
