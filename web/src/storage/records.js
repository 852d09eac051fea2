// Reading and writing records, whatever state the database is in. What it refuses is kept in
// memory, and written once it can be.

import { batch, effect, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { turns } from "../turns.js";
import { apply, inTransaction, reopen, STORES, select } from "./database.js";
import { dropOverruled, keep, unwritten, withUnwritten } from "./unwritten.js";

/** @import { Entry, Player, Query, Write } from "../python/bridge.js" */
/** @typedef {(query: Query) => Promise<Entry[]>} Read */
/** @template Answer @typedef {(read: Read) => Promise<{answer: Answer, writes?: Write[]}>} Work */

const RETRY_MS = 5_000;
const PLAYERS = /** @type {const} */ ({ store: "players" });
/** @type {Record<string, string>} */
const REFUSALS = { storage_full: "import_full", storage_blocked: "backup_blocked" };

/** Why records aren't being stored, for as long as they aren't. */
export const storageProblem = signal(/** @type {Problem | null} */ (null));
/** Each rises when this tab writes to its store, so that a view which reads it follows. */
export const revisions = Object.fromEntries(STORES.map((store) => [store, signal(0)]));
/** As this tab last read or wrote them. */
export const storedPlayers = signal(/** @type {Player[]} */ ([]));

/** The players as the database last showed them, for when it is lost. */
const seen = /** @type {Record<string, Entry[] | undefined>} */ ({});
// One transaction at a time, so that each sees the writes that the last had to keep in memory.
const inTurn = turns();

effect(() => {
  const retry = () => reopen().then(() => readRecords(PLAYERS));
  const timer = storageProblem.value ? setInterval(retry, RETRY_MS) : undefined;
  return () => clearInterval(timer);
});

/**
 * Read, then write all or nothing. The work may await only its reads, and may be run again.
 * With a `signal`, as for a backup, it can be cancelled, and memory never stands in for the database.
 * @template Answer @param {Work<Answer>} work @param {AbortSignal} [signal]
 */
export const transact = (work, signal) => inTurn(() => attempt(work, signal));

/** @param {Query} query @returns {Promise<any[]>} */
export const readRecords = (query) =>
  transact(async (read) => ({ answer: (await read(query)).map(({ record }) => record) }));

/** @template Answer @param {Work<Answer>} work @param {AbortSignal} [signal] */
async function attempt(work, signal) {
  /** @type {Awaited<ReturnType<Work<Answer>>> | undefined} */
  let outcome;
  let writes = /** @type {Write[]} */ ([]);
  const before = seen.players;
  try {
    seen.players = await inTransaction(async (transaction) => {
      await dropOverruled(transaction);
      outcome = await work(async (query) => {
        const stored = await select(transaction, query);
        if (query.store === "players") seen.players = stored;
        return withUnwritten(stored, query);
      });
      writes = [...unwritten.values(), ...(outcome.writes ?? [])];
      await apply(transaction, writes, signal);
      return writes.some(isPlayer) ? select(transaction, PLAYERS) : seen.players;
    });
    unwritten.clear();
    storageProblem.value = null;
  } catch (problem) {
    signal?.throwIfAborted();
    if (!(problem instanceof Problem)) throw problem;
    const isBlind = !outcome;
    if (signal && (isBlind || outcome?.writes?.length)) {
      throw new Problem(REFUSALS[problem.code] ?? problem.code);
    }
    storageProblem.value ??= problem;
    outcome ??= await work(async (query) => withUnwritten(seen[query.store] ?? [], query));
    writes = outcome.writes ?? [];
    for (const write of writes) keep(write, isBlind && !seen[write.store]);
  }
  batch(() => {
    if (seen.players !== before || writes.some(isPlayer)) showPlayers();
    for (const store of new Set(writes.map((write) => write.store))) revisions[store].value++;
  });
  return /** @type {Answer} */ (outcome?.answer);
}

const isPlayer = (/** @type {Write} */ write) => write.store === "players";

function showPlayers() {
  const latest = withUnwritten(seen.players ?? [], PLAYERS).map(({ record }) => record);
  if (JSON.stringify(latest) !== JSON.stringify(storedPlayers.peek())) storedPlayers.value = latest;
}
