// Asking war/ledger for a decision: bring it the records that it needs, and store what it writes.

import { python as pagePython } from "../python/python.js";
import { storageProblem, transact } from "./records.js";
import { isUnderWay } from "./saves.js";
import { settings } from "./settings.js";
import { placeOf } from "./unwritten.js";

/** @import { Decisions, Entry, Read, Write } from "../python/bridge.js" */
/** @import { Caller } from "../python/python.js" */
/** @typedef {Record<string, Entry[]>} Found */
/** @typedef {(read: import("./records.js").Read) => Promise<Found>} Fetch */

/** What each decision reads. @type {Record<string, Read[]> | undefined} */
let declared;

// Totals kept in memory know nothing of what other tabs stored meanwhile.
let hasFailed = false;
storageProblem.subscribe((problem) => {
  if (problem) hasFailed = true;
  else if (hasFailed) ask("recount", {}).catch(() => {});
});

/**
 * @template {keyof Decisions} Name
 * @param {Name} decision @param {Decisions[Name][0]} values
 * @param {{python?: Caller, signal?: AbortSignal}} [options] For long work, in another worker.
 * @returns {Promise<Decisions[Name][1]>}
 */
export async function ask(decision, values, { python = pagePython, signal } = {}) {
  declared ??= await python.call("reads", {});
  let reads = declared[decision].filter(({ isRare }) => !isRare);
  for (;;) {
    const fetch = fetcher(reads, values);
    const found = await transact(async (read) => ({ answer: await fetch(read) }));
    const guest = settings.player.peek();
    const reply = await python.call("consult", { decision, values, found, guest });
    if (!reply) reads = declared[decision];
    else if (!reply.writes.length || (await commit(fetch, found, reply.writes, signal))) {
      return /** @type {Decisions[Name][1]} */ (reply.answer);
    }
  }
}

/** @param {Read[]} reads @param {any} values @returns {Fetch} */
const fetcher = (reads, values) => async (read) => {
  /** @type {Found} */
  const found = {};
  for (const { name, by, ...query } of reads) {
    for (const field of by) Object.assign(query, { [field]: (values.save ?? values)[field] });
    found[name] = await read(query);
  }
  for (const entry of found.saves ?? []) entry.isUnderWay = isUnderWay(Object(entry.record));
  return found;
};

/**
 * A transaction can't wait for the worker. So it reads again, and writes only if no tab has changed
 * anything that the decision rested on.
 * @param {Fetch} fetch @param {Found} found @param {Write[]} writes @param {AbortSignal} [signal]
 */
function commit(fetch, found, writes, signal) {
  // Every flip changes a save, so those count only where they are about to be overwritten.
  const places = new Set(writes.map(({ store, key }) => placeOf(store, key)));
  /** @param {Found} records */
  const text = ({ saves = [], ...others }) =>
    JSON.stringify([others, saves.filter(({ key }) => places.has(placeOf("saves", key)))]);
  return transact(async (read) => {
    const isUnchanged = text(await fetch(read)) === text(found);
    return { answer: isUnchanged, writes: isUnchanged ? writes : [] };
  }, signal);
}
