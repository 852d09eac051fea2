// Asking war/ledger for a decision: bring it the records that it needs, and store what it writes.

import { turns } from "../turns.js";
import { isUnderWay } from "./saves.js";
import { placeOf } from "./writes.js";

/** @import { Decisions, Entry, Read, StandIn, Write } from "../python/bridge.js" */
/** @import { Caller } from "../python/python.js" */
/** @typedef {Record<string, Entry[]>} Found */

/**
 * Returns `ask`, which makes a decision by its name.
 * @param {import("./records.js").Records} records
 * @param {Caller} pagePython
 * @param {StandIn[]} standIns The players that the ledger is to make, if the store has none.
 */
export function ledgerOver(records, pagePython, standIns) {
  /**
   * What each decision reads.
   * @type {Record<string, Read[]> | undefined}
   */
  let declared;
  const inTurn = turns();

  /**
   * @param {string} decision
   * @param {Record<string, unknown>} values
   * @param {Caller} python
   * @param {AbortSignal} [signal]
   */
  async function decide(decision, values, python, signal) {
    declared ??= await python.call("reads", {});
    let reads = declared[decision].filter(({ isRare }) => !isRare);
    for (;;) {
      const brought = await records.transact(async (read) => {
        return { answer: await bring(read, reads, values, standIns) };
      }, signal);
      const reply = await python.call("consult", { decision, values, ...brought });
      if (!reply) {
        reads = declared[decision];
        continue;
      }
      const { answer, writes } = reply;
      if (writes.length === 0) return answer;
      // A transaction can't stay open while the worker thinks. So a second one reads the records
      // again, and writes only if they are unchanged. Otherwise the decision is made afresh.
      const isStored = await records.transact(async (read) => {
        const again = await bring(read, reads, values, standIns);
        const isUnchanged = textOf(again, writes) === textOf(brought, writes);
        return { answer: isUnchanged, writes: isUnchanged ? writes : [] };
      }, signal);
      if (isStored) return answer;
    }
  }

  /**
   * Decisions are made in the order that they were asked for. An import brings a Python of its
   * own, and doesn't queue, so that play can go on meanwhile.
   * @template {keyof Decisions} Name
   * @param {Name} decision
   * @param {Decisions[Name][0]} values
   * @param {{python?: Caller, signal?: AbortSignal}} [options] See `transact` for the signal.
   * @returns {Promise<Decisions[Name][1]>}
   */
  return function ask(decision, values, { python, signal } = {}) {
    if (python) return decide(decision, values, python, signal);
    return inTurn(() => decide(decision, values, pagePython, signal));
  };
}

/**
 * @param {import("./records.js").Read} read
 * @param {Read[]} reads
 * @param {any} values
 * @param {StandIn[]} standIns
 */
async function bring(read, reads, values, standIns) {
  /** @type {Found} */
  const found = {};
  for (const { name, by, ...query } of reads) {
    for (const field of by) Object.assign(query, { [field]: (values.save ?? values)[field] });
    found[name] = await read(query);
  }
  for (const entry of found.saves ?? []) entry.isUnderWay = isUnderWay(entry.record ?? {});
  const anyPlayers = found.players?.length || (await read({ store: "players", most: 1 })).length;
  return { found, stand_ins: anyPlayers ? [] : standIns };
}

/**
 * What must be unchanged for these writes to be made. A save that they leave alone may change, or
 * a long import could never end while somebody is flipping. But a player who is being deleted must
 * have gained no save, since it would be left behind.
 * @param {{found: Found, stand_ins: StandIn[]}} brought
 * @param {Write[]} writes
 */
function textOf({ found: { saves = [], ...others }, stand_ins }, writes) {
  const places = new Set(writes.map(({ store, key }) => placeOf(store, key)));
  const deleted = writes.filter(({ store, record }) => store === "players" && record === null);
  const affected = saves.filter(
    ({ key }) => places.has(placeOf("saves", key)) || deleted.some((each) => each.key === key[0]),
  );
  return JSON.stringify([others, affected, stand_ins]);
}
