// The device's IndexedDB. docs/storage.md lists its stores and their formats.

import { openDB } from "idb";
import { Problem } from "../problem.js";
import { STORAGE_NAME } from "../release.js";

/** @import { Entry, Query, Write } from "../python/bridge.js" */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} IdbTransaction */
/**
 * @typedef {object} Transaction
 * @property {(query: Query) => Promise<Entry[]>} select
 * @property {(writes: Write[], signal?: AbortSignal) => Promise<void>} apply
 */
/**
 * @typedef {object} Database
 * @property {(work: (transaction: Transaction) => Promise<void>) => Promise<void>} inTransaction
 *   Stores all of the work or none. The database's own failures are thrown as Problems.
 * @property {() => Promise<void>} reopen Tries again after a failure.
 */

const SCHEMA_VERSION = 1;
export const STORES = ["players", "results", "saves", "setAside"];
const OPEN_TIMEOUT_MS = 10_000;
const WRITES_AT_ONCE = 250;
/** @type {Record<string, string>} */
const CAUSES = { QuotaExceededError: "storage_full", VersionError: "storage_newer" };

/** @returns {Database} */
export function openDatabase() {
  let opening = connect();
  opening.catch(() => {}); // The first transaction reports it.
  /** @type {IdbTransaction | undefined} */
  let latest;
  /**
   * Settles when a page that the browser froze for Back is shown again.
   * @type {Promise<unknown> | undefined}
   */
  let shownAgain;

  // WebKit freezes a page with its transaction still open, and the next page would wait for ever.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    shownAgain = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    abort(latest);
  });

  /** A browser may drop a connection without a word, so a refusal gets one fresh connection. */
  async function begin() {
    const connection = await opening;
    try {
      return connection.transaction(STORES, "readwrite");
    } catch {
      opening = connect();
      return (await opening).transaction(STORES, "readwrite");
    }
  }

  /** @type {Database["inTransaction"]} */
  async function inTransaction(work) {
    const awaited = shownAgain;
    await awaited;
    latest = undefined;
    try {
      latest = await begin();
      await Promise.all([work(transactionOver(latest)), latest.done]);
    } catch (thrown) {
      const error = /** @type {Error} */ (latest?.error ?? thrown);
      abort(latest);
      const wasFrozen = shownAgain !== awaited;
      if (wasFrozen) return inTransaction(work);
      const isBug = latest && !(error instanceof DOMException);
      if (isBug) throw error;
      throw new Problem(CAUSES[error.name] ?? "storage_blocked");
    }
  }

  /** Until the new try has ended, transactions go on failing at once, so that play doesn't wait. */
  async function reopen() {
    const next = opening.catch(connect);
    await next.catch(() => {});
    opening = next;
  }

  return { inTransaction, reopen };
}

/**
 * @param {IdbTransaction} transaction
 * @returns {Transaction}
 */
const transactionOver = (transaction) => ({
  select: (query) => select(transaction, query),
  apply: (writes, signal) => apply(transaction, writes, signal),
});

/**
 * @param {IdbTransaction} transaction
 * @param {Query} query
 * @returns {Promise<Entry[]>}
 */
async function select(transaction, query) {
  const store = transaction.objectStore(query.store);
  const { index, range } = pathTo(query);
  const source = index ? store.index(index) : store;
  if (!query.newestFirst) {
    // Every flip reads one save. Its key is the range itself, which spares a request.
    const keying = query.link && !index ? [range] : source.getAllKeys(range, query.most);
    const [keys, records] = await Promise.all([keying, source.getAll(range, query.most)]);
    return records.map((record, at) => ({ key: keys[at], record }));
  }
  const entries = [];
  let cursor = await source.openCursor(range, "prev");
  for (; cursor && entries.length !== query.most; cursor = await cursor.continue()) {
    entries.push({ key: cursor.primaryKey, record: cursor.value });
  }
  return entries;
}

/**
 * @param {IdbTransaction} transaction
 * @param {Write[]} writes
 * @param {AbortSignal} [signal]
 */
async function apply(transaction, writes, signal) {
  // In parts, so that a long import leaves the page time to draw, and can be cancelled.
  for (let start = 0; start < writes.length; start += WRITES_AT_ONCE) {
    signal?.throwIfAborted();
    const part = writes.slice(start, start + WRITES_AT_ONCE).map(async ({ store, key, record }) => {
      const held = transaction.objectStore(store);
      if (record === null) return held.delete(key);
      return held.put(record, held.keyPath ? undefined : key);
    });
    await Promise.all(part);
  }
}

/**
 * The index, if any, and the range of keys that answer a query.
 * @param {Query} query
 */
function pathTo({ store, player, link, uploaded }) {
  if (player === undefined) return {};
  if (store === "players") return { range: player };
  if (uploaded !== undefined) return { index: "byUpload", range: [player, uploaded] };
  if (link === undefined) return { range: IDBKeyRange.bound([player], [player, []]) };
  return { index: store === "results" && "byDeal", range: [player, link] };
}

/** @param {IdbTransaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended by itself.
  }
}

/** @returns {Promise<import("idb").IDBPDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException("It didn't open", "TimeoutError"));
    openDB(STORAGE_NAME, SCHEMA_VERSION, {
      upgrade(created) {
        created.createObjectStore("players", { keyPath: "id" });
        created.createObjectStore("saves");
        created.createObjectStore("setAside", { autoIncrement: true });
        const keyPath = ["player", "finishedAt", "link"];
        const results = created.createObjectStore("results", { keyPath });
        results.createIndex("byDeal", ["player", "link"]);
        results.createIndex("byUpload", ["player", "uploaded"]);
      },
      // A newer release in another tab wants to upgrade: let it.
      blocking: (_current, _wanted, event) => /** @type {IDBDatabase} */ (event.target).close(),
    }).then(resolve, reject);
  });
}
