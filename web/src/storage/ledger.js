// Asking war/ledger for a decision: bring it the records that it needs, and store what it writes.

import { python as pagePython } from "../python/python.js";
import { readEntries, storageProblem, transact } from "./records.js";
import { settings } from "./settings.js";
import { placeOf } from "./unwritten.js";

/** @import { Decisions, Entry, Found, Write } from "../python/bridge.js" */
/** @import { Caller } from "../python/python.js" */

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
  /** @type {Found[]} */
  let found = [];
  for (;;) {
    const {
      needs,
      writes = [],
      answer,
    } = await python.call("consult", { decision, values, found, guest: settings.player.peek() });
    if (needs) found.push({ query: needs, entries: await readEntries(needs) });
    else if (writes.length && !(await commit(found, writes, signal))) found = [];
    else return /** @type {Decisions[Name][1]} */ (answer);
  }
}

/**
 * A transaction can't wait for the worker. So it reads again, and writes only if no tab has changed
 * anything that the decision rested on.
 * @param {Found[]} found @param {Write[]} writes @param {AbortSignal} [signal]
 */
function commit(found, writes, signal) {
  // Every flip changes a save, so those count only where they are about to be overwritten.
  const places = new Set(writes.map(({ store, key }) => placeOf(store, key)));
  return transact(async (read) => {
    for (const { query, entries } of found) {
      /** @param {Entry[]} all */
      const text = (all) =>
        JSON.stringify(
          all.filter(({ key }) => query.store !== "saves" || places.has(placeOf("saves", key))),
        );
      if (text(await read(query)) !== text(entries)) return { answer: false };
    }
    return { answer: true, writes };
  }, signal);
}
