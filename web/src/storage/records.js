// Reading and writing records, whatever state the database is in. What it refuses is kept in
// memory, and written once it can be.

import { batch, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { allowAnotherTry, apply, beginTransaction, select } from "./database.js";
import { Unwritten } from "./unwritten.js";

/** @import { Entry, Player, Query, Write } from "../python/bridge.js" */
/** @typedef {(query: Query) => Promise<Entry[]>} Read */
/** @template Answer @typedef {(read: Read) => Promise<{answer: Answer, writes?: Write[]}>} Work */

const RETRY_MS = 5_000;
/** @type {Record<string, string>} */
const CAUSES = { QuotaExceededError: "storage_full", VersionError: "storage_newer" };

/** Why records aren't being stored, for as long as they aren't. */
export const storageProblem = signal(/** @type {Problem | null} */ (null));
/** Each rises when this tab writes to its store, so that a view which reads it follows. */
export const revisions = {
  players: signal(0),
  results: signal(0),
  saves: signal(0),
  setAside: signal(0),
};
/** As this tab last read or wrote them. */
export const storedPlayers = signal(/** @type {Player[]} */ ([]));

const unwritten = new Unwritten();
/** As last read or written, for when the database is lost in mid-visit. @type {Entry[] | undefined} */
let players;
/** @type {Promise<unknown>} */
let lastTransaction = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
/** @type {import("./database.js").Transaction | undefined} */
let begun;
/** Settles when a page that was left is shown again. @type {Promise<unknown> | undefined} */
let returned;

// WebKit freezes a page for Back with its transaction open, and the next page would wait for ever.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  returned = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  abort(begun);
});

/**
 * Read, then write all or nothing. The work may await only its reads, and may be run again.
 * With a `signal` it can be cancelled, and it fails if the database is full.
 * @template Answer @param {Work<Answer>} work @param {AbortSignal} [signal]
 */
export function transact(work, signal) {
  // IndexedDB takes them in turn anyway. This way, each also sees what the last couldn't write.
  const transaction = lastTransaction.then(() => attempt(work, signal));
  lastTransaction = transaction.catch(() => {});
  return transaction;
}

/** @param {Query} query */
export const readEntries = (query) => transact(async (read) => ({ answer: await read(query) }));

/** @param {Query} query @returns {Promise<any[]>} */
export const readRecords = async (query) => (await readEntries(query)).map(({ record }) => record);

/** @template Answer @param {Work<Answer>} work @param {AbortSignal} [signal] @returns {Promise<Answer>} */
async function attempt(work, signal) {
  const awaited = returned;
  await awaited;
  /** @type {Awaited<ReturnType<Work<Answer>>> | undefined} */
  let outcome;
  // A visit that began without the database knows nothing of what it holds, so leaves it alone.
  if (players || !storageProblem.peek()) {
    begun = undefined;
    try {
      const transaction = await beginTransaction();
      begun = transaction;
      transaction.done.catch(() => {});
      outcome = await work(async (query) => {
        const stored = await select(transaction, query);
        if (query.store === "players") players = stored;
        return unwritten.over(stored, query);
      });
      const writes = [...unwritten.writes, ...(outcome.writes ?? [])];
      await apply(transaction, writes, signal);
      const isPlayersChanged = writes.some(({ store }) => store === "players");
      const latest = isPlayersChanged ? await select(transaction, { store: "players" }) : players;
      await transaction.done;
      players = latest;
      unwritten.clear();
      announce(writes);
      storageProblem.value = null;
      return outcome.answer;
    } catch (thrown) {
      const error = begun?.error ?? thrown;
      abort(begun);
      signal?.throwIfAborted();
      if (returned !== awaited) return attempt(work, signal);
      if (begun && !(error instanceof DOMException)) throw error;
      const code = CAUSES[/** @type {Error} */ (error).name] ?? "storage_blocked";
      if (signal && code === "storage_full") throw new Problem("import_full");
      fail(new Problem(code));
    }
  }
  outcome ??= await work(async (query) =>
    unwritten.over(query.store === "players" ? (players ?? []) : [], query),
  );
  unwritten.add(outcome.writes ?? []);
  announce(outcome.writes ?? []);
  return outcome.answer;
}

/** @param {Write[]} writes */
function announce(writes) {
  const latest = unwritten.over(players ?? [], { store: "players" }).map(({ record }) => record);
  batch(() => {
    const isNews = JSON.stringify(latest) !== JSON.stringify(storedPlayers.peek());
    if (isNews) storedPlayers.value = /** @type {Player[]} */ (latest);
    for (const store of new Set(writes.map((write) => write.store))) revisions[store].value++;
  });
}

/** @param {import("./database.js").Transaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended by itself.
  }
}

/** @param {Problem} problem */
function fail(problem) {
  storageProblem.value ??= problem;
  clearTimeout(retry);
  retry = setTimeout(() => {
    allowAnotherTry();
    transact(async () => ({ answer: null }));
  }, RETRY_MS);
}
