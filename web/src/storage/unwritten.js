// Writes that the database refused. They wait in memory, where every read sees them.

import { joinedSave } from "./saves.js";
import { placeOf } from "./writes.js";

/** @import { Player, Save, Write } from "../python/bridge.js" */
/**
 * By their places. A write `isBlind` if it was made while the database couldn't be read, so that
 * it may lie over a stored record that this tab has never seen.
 * @typedef {Map<string, Write & {isBlind: boolean}>} Unwritten
 */

/**
 * Records that lost a clash, and may hold answers that the ledger must rescue: players who had
 * stood in for stored ones, and stored saves of deals that were finished during the outage.
 * @typedef {{stand_ins: Player[], saves: Save[]}} Overruled
 */

/**
 * Now that the database can be read again, settle each blind write against what it would replace.
 * @param {Unwritten} unwritten
 * @param {import("./database.js").Transaction} transaction
 * @param {Overruled} overruled This is added to.
 */
export async function settleBlindWrites(unwritten, transaction, overruled) {
  const finished = [...unwritten.values()]
    .filter(({ store, record }) => store === "results" && record)
    .map(({ record }) => placeOf("saves", [record.player, record.link]));

  for (const [place, write] of unwritten) {
    const stored = write.isBlind && (await storedUnder(write, transaction));
    if (!stored) continue;
    if (finished.includes(place)) {
      overruled.saves.push(stored);
    } else if (write.record === null) {
      unwritten.delete(place);
    } else if (write.store === "saves") {
      write.record = joinedSave(stored, write.record);
    } else {
      overruled.stand_ins.push(write.record);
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
