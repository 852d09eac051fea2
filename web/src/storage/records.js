// Reading and writing records, whatever state the database is in. What it refuses is kept in
// memory, and written once it can be.

import { batch, effect, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { turns } from "../turns.js";
import { STORES } from "./database.js";
import { settleBlindWrites } from "./unwritten.js";
import { placeOf, withWrites } from "./writes.js";

/** @import { Entry, Player, Query, Write } from "../python/bridge.js" */
/** @typedef {(query: Query) => Promise<Entry[]>} Read */
/**
 * @template Answer
 * @typedef {{answer: Answer, writes?: Write[]}} Outcome
 */
/** @typedef {ReturnType<typeof openRecords>} Records */

const RETRY_MS = 5_000;
const PLAYERS = /** @type {const} */ ({ store: "players" });
/**
 * The errors of work that must not fall back on memory. The usual ones say that play can go on.
 * @type {Record<string, string>}
 */
const REFUSALS = { storage_full: "import_full", storage_blocked: "backup_blocked" };

/** @param {import("./database.js").Database} database */
export function openRecords(database) {
  /** Why records aren't being stored, for as long as they aren't. */
  const problem = signal(/** @type {Problem | null} */ (null));
  /** A count for each store. It rises when this tab writes there, so that a view can follow. */
  const revisions = Object.fromEntries(STORES.map((store) => [store, signal(0)]));
  /** All the players, in the order of their ids. */
  const players = signal(/** @type {Player[]} */ ([]));
  /**
   * The players as the database last showed them. Undefined until it has been read.
   * @type {Entry[] | undefined}
   */
  let storedPlayers;
  let mustReadPlayers = true;
  /** @type {import("./unwritten.js").Unwritten} */
  const unwritten = new Map();
  /** @type {import("./unwritten.js").Overruled} */
  const overruled = { stand_ins: [], saves: [] };
  // One transaction at a time, so that each sees the writes that the last had to keep in memory.
  const inTurn = turns();

  /**
   * Read, then write all or nothing. The work may await only its reads, and may be run again.
   * @template Answer
   * @param {(read: Read) => Promise<Outcome<Answer>>} work
   * @param {AbortSignal} [signal] Passing one, as a backup does, has two effects: the work can be
   *   cancelled, and it fails if the database does, instead of using memory.
   * @returns {Promise<Answer>}
   */
  function transact(work, signal) {
    return inTurn(async () => {
      const playersBefore = storedPlayers;
      const { outcome, failure } = await tryDatabase(work, signal);
      if (failure && signal && (!outcome || outcome.writes?.length)) {
        throw new Problem(REFUSALS[failure.code] ?? failure.code);
      }
      const { answer, writes = [] } = outcome ?? (await work(readFromMemory));
      if (failure) keepUnwritten(writes, Boolean(outcome));
      batch(() => {
        if (storedPlayers !== playersBefore || writes.some(isPlayer)) showPlayers();
        for (const store of new Set(writes.map((write) => write.store))) revisions[store].value++;
        problem.value = failure ? (problem.peek() ?? failure) : null;
      });
      return answer;
    });
  }

  /**
   * A full database can still be read, so there may be both an outcome and a failure.
   * @template Answer
   * @param {(read: Read) => Promise<Outcome<Answer>>} work
   * @param {AbortSignal} [signal]
   */
  async function tryDatabase(work, signal) {
    /** @type {Outcome<Answer> | undefined} */
    let outcome;
    /** @type {Write[]} */
    let writes = [];
    try {
      await database.inTransaction(async (transaction) => {
        if (mustReadPlayers) noteStored(await transaction.select(PLAYERS));
        await settleBlindWrites(unwritten, transaction, overruled);
        outcome = await work(async (query) =>
          withWrites(await transaction.select(query), unwritten, query),
        );
        writes = [...unwritten.values(), ...(outcome.writes ?? [])];
        await transaction.apply(writes, signal);
      });
    } catch (failure) {
      signal?.throwIfAborted();
      if (!(failure instanceof Problem)) throw failure;
      mustReadPlayers = true;
      return { outcome, failure };
    }
    noteWritten(writes.filter(isPlayer));
    unwritten.clear();
    mustReadPlayers = false;
    return { outcome };
  }

  /**
   * An unchanged list is kept as it is, so that the views which follow it aren't run again.
   * @param {Entry[]} found
   */
  function noteStored(found) {
    if (JSON.stringify(found) !== JSON.stringify(storedPlayers)) storedPlayers = found;
  }

  /**
   * The list of players follows this tab's writes, so that a write needn't read them all again.
   * @param {Write[]} writes
   */
  function noteWritten(writes) {
    if (writes.length === 0) return;
    const byPlace = new Map(writes.map((write) => [placeOf(write.store, write.key), write]));
    storedPlayers = withWrites(storedPlayers ?? [], byPlace, PLAYERS);
    // Other tabs read the players when this count rises, and only now can they see these writes.
    if (unwritten.size) revisions.players.value++;
  }

  /** @type {Read} */
  async function readFromMemory(query) {
    const known = query.store === "players" ? (storedPlayers ?? []) : [];
    const asked = known.filter(({ key }) => key === (query.player ?? key));
    return withWrites(asked.slice(0, query.most), unwritten, query);
  }

  /**
   * @param {Write[]} writes
   * @param {boolean} wasRead Whether the database could be read when they were decided.
   */
  function keepUnwritten(writes, wasRead) {
    for (const write of writes) {
      const isBlind = !wasRead && !(isPlayer(write) && storedPlayers);
      unwritten.set(placeOf(write.store, write.key), { ...write, isBlind });
    }
  }

  function showPlayers() {
    const entries = withWrites(storedPlayers ?? [], unwritten, PLAYERS);
    const all = entries.map(({ record }) => record);
    players.value = all.sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  /** Read the players afresh, as when another tab has changed them. */
  async function readPlayers() {
    inTurn(() => {
      mustReadPlayers = true;
    });
    await transact(async () => ({ answer: null }));
  }

  effect(() => {
    if (!problem.value) return;
    const timer = setInterval(() => database.reopen().then(readPlayers), RETRY_MS);
    return () => clearInterval(timer);
  });

  return {
    problem,
    revisions,
    players,
    transact,
    readPlayers,

    /**
     * @param {Query} query
     * @returns {Promise<any[]>}
     */
    read: (query) =>
      transact(async (read) => ({ answer: (await read(query)).map(({ record }) => record) })),

    /**
     * What had to give way when the database came back. It is handed out once.
     */
    takeOverruled: () => ({
      stand_ins: overruled.stand_ins.splice(0),
      saves: overruled.saves.splice(0),
    }),
  };
}

/** @param {Write} write */
const isPlayer = (write) => write.store === "players";
