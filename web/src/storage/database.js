// The device's database. docs/storage.md lists its stores and their formats.

import { openDB } from "idb";
import { Problem } from "../page/problem.js";
import { STORAGE_NAME } from "../page/release.js";
import { Signal } from "../page/signal.js";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {import("idb").IDBPTransaction<unknown, any, "readwrite">} Transaction */

const SCHEMA_VERSION = 1;
const OPEN_TIMEOUT_MS = 10_000;

/** Something couldn't be stored or read. @type {Signal<Problem>} */
export const storageTrouble = new Signal();

/** @type {Promise<Database> | undefined} */
let opening;

export function database() {
  opening ??= open().catch(openInMemory);
  return opening;
}

/**
 * Do all of the work or none of it.
 * @template Result
 * @param {string[]} stores @param {(transaction: Transaction) => Promise<Result>} work
 */
export async function transact(stores, work) {
  const transaction = (await database()).transaction(stores, "readwrite");
  const working = work(transaction).catch((error) => {
    try {
      transaction.abort();
    } catch {
      // It has aborted by itself.
    }
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/**
 * For storage that the game can do without: report the failure and carry on.
 * @param {unknown} error
 */
export function carryOn(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  storageTrouble.emit(new Problem(isFull ? "storage_full" : "storage_blocked"));
  return undefined;
}

/** Every key that begins with these parts. @param {...IDBValidKey} parts */
export const startingWith = (...parts) => IDBKeyRange.bound(parts, [...parts, []]);

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** @returns {Promise<Database>} */
function open() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("The database didn't open"));
    openDB(STORAGE_NAME, SCHEMA_VERSION, {
      upgrade(created) {
        created.createObjectStore("players", { keyPath: "id" });
        created.createObjectStore("saves");
        created.createObjectStore("setAside", { autoIncrement: true });
        created.createObjectStore("lookAhead");
        const results = created.createObjectStore("results", {
          keyPath: ["player", "finishedAt", "link"],
        });
        results.createIndex("byDeal", ["player", "link"]);
        results.createIndex("byUpload", ["player", "uploaded"]);
      },
      // A newer release in another tab wants to upgrade: let it.
      blocking(_current, _wanted, event) {
        /** @type {IDBDatabase} */ (event.target).close();
        opening = undefined;
      },
      terminated() {
        opening = undefined;
      },
    }).then(resolve, reject);
  });
}

/**
 * The same database, lasting as long as the tab, so that no other code needs a second path.
 * @param {Error} error
 */
async function openInMemory(error) {
  const isNewer = error.name === "VersionError";
  storageTrouble.emit(new Problem(isNewer ? "storage_newer" : "storage_blocked"));
  // @ts-expect-error: this entry point has no types, and is imported for its effect alone.
  await import("fake-indexeddb/auto");
  return open();
}
