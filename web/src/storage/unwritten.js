// Writes that the database refused. They wait in memory, where every read sees them.

import { joinedSave } from "./saves.js";

/** @import { Player, Write } from "../python/bridge.js" */
/**
 * By their places. A write `isBlind` if it was made while the database couldn't be read, so that
 * it may lie over a stored record that this tab has never seen.
 * @typedef {Map<string, Write & {isBlind: boolean}>} Unwritten
 */

/**
 * Now that the database can be read again, settle each blind write against what it would replace.
 * Two saves of one deal are joined. In any other clash the stored record stays.
 * @param {Unwritten} unwritten
 * @param {import("./database.js").Transaction} transaction
 * @param {Player[]} standIns Gains each player that had stood in for a stored one.
 */
export async function settleBlindWrites(unwritten, transaction, standIns) {
  const results = [...unwritten.values()].filter(({ store }) => store === "results");
  const finishedIds = new Set(results.map(({ record }) => record?.saveId));

  for (const [place, write] of unwritten) {
    const stored = write.isBlind && (await storedUnder(write, transaction));
    // The stored save of a game that has been finished meanwhile has nothing more to give.
    if (!stored || finishedIds.has(stored.id)) continue;
    if (write.record === null) {
      unwritten.delete(place);
    } else if (write.store === "saves") {
      write.record = joinedSave(stored, write.record);
    } else {
      standIns.push(write.record);
      unwritten.delete(place);
    }
  }
}

/**
 * Only players and saves can clash. Other records have keys that are theirs alone.
 * @param {Write} write
 * @param {import("./database.js").Transaction} transaction
 */
async function storedUnder({ store, key }, transaction) {
  if (store === "players") return (await transaction.select({ store, player: key }))[0]?.record;
  if (store !== "saves") return undefined;
  const [player, link] = key;
  return (await transaction.select({ store, player, link }))[0]?.record;
}
