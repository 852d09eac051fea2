// Python's large files: from the cache if they are there, else downloaded with a count of bytes.
// They go straight into the service worker's cache, so that it needn't fetch them again.

/** @import { Download } from "../page/release.js" */

const networkFetch = globalThis.fetch.bind(globalThis);

/**
 * Start all the downloads at once, and answer Pyodide's own requests for them. Pyodide would
 * otherwise fetch some in turn, and it has no hook for progress.
 * @param {Download[]} files @param {string} root @param {string} cacheName
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Response>[]} In the order of the files.
 */
export function provide(files, root, cacheName, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(Math.min(received / total, 1));
  };
  const responses = new Map(
    files.map((file) => [root + file.path, obtain(file, root + file.path, cacheName, count)]),
  );
  globalThis.fetch = (input, options) => {
    const url = input instanceof Request ? input.url : String(input);
    const response = responses.get(url);
    responses.delete(url);
    // A failure is reported once, by the caller, which then ends this worker.
    return response?.catch(() => new Promise(() => {})) ?? networkFetch(input, options);
  };
  return [...responses.values()];
}

/**
 * @param {Download} file
 * @param {string} url
 * @param {string} cacheName
 * @param {(bytes: number) => void} count
 */
async function obtain(file, url, cacheName, count) {
  // Whatever type the host gave it: with the wrong one, WebAssembly refuses the file.
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/zip";
  const headers = { "Content-Type": type };
  // There is no cache on plain HTTP, or where storage is blocked.
  const cache = await openCache(cacheName);
  const cached = await cache?.match(url, { ignoreVary: true });
  if (cached) {
    count(file.size);
    // Only through the service worker does the browser reuse the machine code that it compiled.
    const served = await networkFetch(url).catch(() => undefined);
    if (served?.ok && served.headers.get("Content-Type") === type) return served;
    return new Response(cached.body, { headers });
  }
  const body = await download(file, url, "default", count).catch(() =>
    download(file, url, "reload", count),
  );
  await cache?.put(url, new Response(body, { headers })).catch(() => {});
  return new Response(body, { headers });
}

/** @param {string} name */
async function openCache(name) {
  try {
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

/**
 * @param {Download} file
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function download(file, url, cache, count) {
  const name = url.slice(url.lastIndexOf("/") + 1);
  const chunks = [];
  try {
    const response = await networkFetch(url, { cache });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      count(part.value.length);
    }
    const body = await new Blob(chunks).arrayBuffer();
    if (!(await isIntact(file, body))) throw new Error("wrong checksum");
    return body;
  } catch (error) {
    count(-chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    const failure = new Error(`${name}: ${/** @type {Error} */ (error).message}`);
    throw Object.assign(failure, { name: "DownloadError" });
  }
}

/** @param {Download} file @param {ArrayBuffer} body */
async function isIntact(file, body) {
  if (!crypto.subtle) return body.byteLength === file.size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}
