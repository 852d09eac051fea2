// Games in progress: one save for each player and deal. The page writes them by itself, since a
// flip can't wait for Python. Finishing one, and judging an odd one, are the ledger's.

import { readLocal, writeLocal } from "./local.js";
import { VISITOR } from "./players.js";
import { readRecords, transact } from "./records.js";

/** @import { Challenge, Result, Save, Write } from "../python/bridge.js" */
/** @import { Read } from "./records.js" */

/** An unfinished game that is begun, or is a challenge, is worth keeping. @param {Save} save */
export const isUnderWay = (save) => (save.position > 0 || !!challengeOf(save)) && !save.finished;

/**
 * Links and earlier releases' saves have no `challenge`: only the seat, and the friend's name as `vs`.
 * @param {Pick<Save, "challenge" | "vs" | "rules" | "origin">} game @returns {Challenge | null}
 */
export function challengeOf({ challenge, vs, rules, origin }) {
  if (challenge || !(vs || rules?.seat)) return challenge ?? null;
  const role = rules.seat || origin === "link" ? "received" : "sent";
  return { role, friend: vs ?? null, sender: null };
}

/** Enough to try playing it. @param {any} record @returns {record is Save} */
const looksPlayable = (record) =>
  record?.version === 1 &&
  typeof record.link === "string" &&
  [record.position, record.round].every((count) => Number.isSafeInteger(count) && count >= 0);

/** A player's saves, the latest first, and whether there were other records. @param {string} player */
export async function list(player) {
  const records = await readRecords({ store: "saves", player });
  const playable = records
    .filter(looksPlayable)
    .sort((one, other) => other.updatedAt - one.updatedAt);
  return { playable, hasOdd: playable.length < records.length };
}

/**
 * Make this the player's latest game, and forget those with nothing to go back to.
 * @param {Save} save
 */
export const open = (save) =>
  transact(async (read) => {
    const entries = await read({ store: "saves", player: save.player });
    /** @type {Write[]} */
    const spent = entries
      .filter(({ record }) => looksPlayable(record) && record.id !== save.id && !isUnderWay(record))
      .map(({ key }) => ({ store: "saves", key, record: null }));
    return { answer: null, writes: [...spent, ...(await advance(read, save))] };
  });

/** The latest flip, until the database has it. @type {Save | undefined} */
let unsaved;

/** If taps outrun the database, the next write stores the newest of them. @param {Save} save */
export async function write(save) {
  unsaved = save;
  await transact(async (read) => {
    return { answer: null, writes: await advance(read, unsaved?.id === save.id ? unsaved : save) };
  });
  if (unsaved === save) unsaved = undefined;
}

// A page that is closing can't wait for the database, so it leaves that flip to the next one.
addEventListener("pagehide", () => unsaved && writeLocal("unsaved", { save: unsaved }));
const { save: leftOver } = readLocal("unsaved");
if (looksPlayable(leftOver)) write(leftOver).then(() => writeLocal("unsaved", { save: null }));

/**
 * Another tab may have played further, or finished: a save never goes backwards.
 * @param {Read} read @param {Save} save @returns {Promise<Write[]>}
 */
async function advance(read, save) {
  const { player, link } = save;
  if (player === VISITOR) return [];
  const stored = /** @type {Save | undefined} */ (
    (await read({ store: "saves", player, link }))[0]?.record
  );
  const isSameGame = stored?.id === save.id;
  if (stored && stored.position > save.position && (isSameGame || !stored.finished)) return [];
  if (!isSameGame && !save.finished) {
    const plays = await read({ store: "results", player, link });
    if (plays.some(({ record }) => /** @type {Result} */ (record).saveId === save.id)) return [];
  }
  return [{ store: "saves", key: [player, link], record: save }];
}
