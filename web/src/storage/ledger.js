// Asking war/ledger for a decision: bring it the records that it needs, and store what it writes.

import { effect } from "@preact/signals-core";
import { python as pagePython } from "../python/python.js";
import { storageProblem, transact } from "./records.js";
import { isUnderWay } from "./saves.js";
import { settings } from "./settings.js";
import { placeOf } from "./unwritten.js";

/** @import { Decisions, Entry, Read, Write } from "../python/bridge.js" */
/** @typedef {Record<string, Entry[]>} Found */

/** What each decision reads. @type {Record<string, Read[]> | undefined} */
let declared;

// Once storage works again, count afresh: the totals made meanwhile left out the stored games.
effect(() => (storageProblem.value ? () => void ask("recount", {}) : undefined));

/**
 * @template {keyof Decisions} Name
 * @param {Name} decision @param {Decisions[Name][0]} values
 * @param {{python?: import("../python/python.js").Caller, signal?: AbortSignal}} [options] For a backup.
 * @returns {Promise<Decisions[Name][1]>}
 */
export async function ask(decision, values, { python = pagePython, signal } = {}) {
  declared ??= await python.call("reads", {});
  const guest = settings.player.peek();
  let reads = declared[decision].filter(({ isRare }) => !isRare);
  for (;;) {
    const found = await transact((read) => find(read, reads, values), signal);
    const reply = await python.call("consult", { decision, values, found, guest });
    const writes = reply?.writes ?? [];
    // A transaction can't wait for the worker, so it writes only if it finds the same records again.
    const commit = async (/** @type {import("./records.js").Read} */ read) =>
      textOf((await find(read, reads, values)).answer, writes) === textOf(found, writes)
        ? { answer: true, writes }
        : { answer: false };
    if (!reply) reads = declared[decision];
    else if (!writes.length || (await transact(commit, signal))) return reply.answer;
  }
}

/** @param {import("./records.js").Read} read @param {Read[]} reads @param {any} values */
async function find(read, reads, values) {
  const found = /** @type {Found} */ ({});
  for (const { name, by, ...query } of reads) {
    for (const field of by) Object.assign(query, { [field]: (values.save ?? values)[field] });
    found[name] = await read(query);
  }
  for (const entry of found.saves ?? []) entry.isUnderWay = isUnderWay(entry.record ?? {});
  return { answer: found };
}

/** What must not have changed. Other saves may: each flip writes one. @param {Found} found @param {Write[]} writes */
function textOf({ saves = [], ...others }, writes) {
  const places = new Set(writes.map(({ store, key }) => placeOf(store, key)));
  return JSON.stringify([others, saves.filter(({ key }) => places.has(placeOf("saves", key)))]);
}
