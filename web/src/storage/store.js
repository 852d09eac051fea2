// A store holds some players and all that is theirs. The device has one in IndexedDB, and a class
// link's visitor has one that lasts for the tab.

import { computed } from "@preact/signals-core";
import { ledgerOver } from "./ledger.js";
import { openRecords } from "./records.js";
import { savesIn } from "./saves.js";

/** @import { Player, StandIn, Totals } from "../python/bridge.js" */
/** @typedef {ReturnType<typeof openStore>} Store */

/**
 * @param {import("./database.js").Database} database
 * @param {import("../python/python.js").Caller} python
 * @param {StandIn[]} standIns The players to assume until the database gives some.
 */
export function openStore(database, python, standIns) {
  const records = openRecords(database);
  const assumed = standIns.map(asPlayer);
  const players = computed(() => (records.players.value.length ? records.players.value : assumed));
  return {
    records,
    players,
    /** @param {string} id */
    findPlayer: (id) => players.value.find((each) => each.id === id),
    saves: savesIn(records),
    ask: ledgerOver(records, python, standIns),
    /** Settles once the store's saves can be played. */
    ready: records.readPlayers(),
  };
}

/**
 * @param {StandIn} standIn
 * @returns {Player}
 */
function asPlayer(standIn) {
  const totals = /** @type {Totals} */ ({ games: 0, points: 0 });
  return { version: 1, aliases: [], totals, account: null, ...standIn };
}
