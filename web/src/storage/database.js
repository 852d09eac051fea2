// The device's IndexedDB. docs/storage.md lists its stores and their formats.

import { openDB } from "idb";
import { STORAGE_NAME } from "../release.js";

/** @import { Entry, Query, Write } from "../python/bridge.js" */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

const SCHEMA_VERSION = 1;
const STORES = ["players", "results", "saves", "setAside"];
const OPEN_TIMEOUT_MS = 10_000;
const WRITES_AT_ONCE = 250;

/**
 * Begun at once, so that the browser opens it while the page is being set up.
 * @type {Promise<import("idb").IDBPDatabase> | undefined}
 */
let opening = open();
opening.catch(() => {}); // The first transaction reports it.

/** A browser may drop a connection without a word, so a refusal gets one fresh connection. */
export async function beginTransaction() {
  opening ??= open();
  const database = await opening;
  try {
    return database.transaction(STORES, "readwrite");
  } catch {
    opening = open();
    return (await opening).transaction(STORES, "readwrite");
  }
}

/** Let the next transaction try a database that has failed to open. */
export function allowAnotherTry() {
  opening?.catch(() => {
    opening = undefined;
  });
}

/** @param {Transaction} transaction @param {Query} query @returns {Promise<Entry[]>} */
export async function select(transaction, query) {
  const store = transaction.objectStore(query.store);
  const { index, range } = pathTo(query);
  const source = index ? store.index(index) : store;
  if (!query.newestFirst) {
    const [keys, records] = await Promise.all([
      source.getAllKeys(range, query.most),
      source.getAll(range, query.most),
    ]);
    return keys.map((key, at) => ({ key, record: records[at] }));
  }
  const entries = [];
  let cursor = await source.openCursor(range, "prev");
  for (; cursor && entries.length !== query.most; cursor = await cursor.continue()) {
    entries.push({ key: cursor.primaryKey, record: cursor.value });
  }
  return entries;
}

/** @param {Transaction} transaction @param {Write[]} writes @param {AbortSignal} [signal] */
export async function apply(transaction, writes, signal) {
  // In parts, so that a long import leaves the page time to draw, and can be cancelled.
  for (let start = 0; start < writes.length; start += WRITES_AT_ONCE) {
    signal?.throwIfAborted();
    const part = writes.slice(start, start + WRITES_AT_ONCE).map(async (write) => {
      const store = transaction.objectStore(write.store);
      const key = /** @type {IDBValidKey} */ (write.key);
      if (write.record === null) return store.delete(key);
      return store.put(write.record, store.keyPath ? undefined : key);
    });
    await Promise.all(part);
  }
}

/** @param {Query} query */
function pathTo({ store, player, link, uploaded }) {
  if (player === undefined) return {};
  if (uploaded !== undefined) return { index: "byUpload", range: [player, uploaded] };
  const index = store === "results" ? "byDeal" : undefined;
  if (link !== undefined) return { index, range: [player, link] };
  return { range: IDBKeyRange.bound([player], [player, []]) };
}

/** @returns {Promise<import("idb").IDBPDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException("It didn't open", "TimeoutError"));
    openDB(STORAGE_NAME, SCHEMA_VERSION, {
      upgrade(created) {
        created.createObjectStore("players", { keyPath: "id" });
        created.createObjectStore("saves");
        created.createObjectStore("setAside", { autoIncrement: true });
        const results = created.createObjectStore("results", {
          keyPath: ["player", "finishedAt", "link"],
        });
        results.createIndex("byDeal", ["player", "link"]);
        results.createIndex("byUpload", ["player", "uploaded"]);
      },
      // A newer release in another tab wants to upgrade: let it.
      blocking: (_current, _wanted, event) => /** @type {IDBDatabase} */ (event.target).close(),
    }).then(resolve, reject);
  });
}
