// Finished games. Those not yet uploaded are the queue for the shared leaderboard.

import { carryOn, database, startingWith, transact } from "./database.js";
import { putSave, SAVE_STORES } from "./saves.js";
import { totalsOf, withGame } from "./totals.js";

/** @import { Deal, Ending, RuleChanges } from "../python/bridge.js" */
/** @import { Transaction } from "./database.js" */
/**
 * @typedef {object} Result
 * @property {1} version
 * @property {string} player
 * @property {number} finishedAt
 * @property {string} link
 * @property {string} seed
 * @property {RuleChanges} rules
 * @property {string | null} preset
 * @property {Ending} ending
 * @property {0 | 1} uploaded A number, since an index can't hold a boolean.
 * @property {string} [saveId]
 */

/**
 * @param {string} player
 * @param {Deal} deal
 * @param {Ending} ending
 * @param {number} finishedAt
 * @returns {Result}
 */
export function newResult(player, { link, seed, rules, preset }, ending, finishedAt) {
  return { version: 1, player, finishedAt, link, seed, rules, preset, ending, uploaded: 0 };
}

/**
 * Store the last flip, the result and its points in one transaction. Returns the points added.
 * @param {import("./saves.js").Save} save @param {Deal} deal @param {Ending} ending
 */
export function finishGame(save, deal, ending) {
  return transact([...SAVE_STORES, "results", "players"], async (work) => {
    const results = work.objectStore("results");
    /** @type {Result[]} */
    const earlier = await results.index("byDeal").getAll([save.player, save.link]);
    if (earlier.some((result) => result.saveId === save.id)) return 0; // Another tab was first.

    const player = await work.objectStore("players").get(save.player);
    const totals = withGame(player.totals, ending, earlier.length === 0);
    const awarded = totals.points - player.totals.points;
    await work.objectStore("players").put({ ...player, totals });
    await results.put({ ...newResult(save.player, deal, ending, save.updatedAt), saveId: save.id });
    await putSave(work, { ...save, awarded });
    return awarded;
  }).catch(carryOn);
}

/**
 * Add games played elsewhere, except those already here. Returns how many were new.
 * @param {Transaction} work On "results" and "players".
 * @param {string} id
 * @param {Result[]} incoming
 */
export async function mergeResults(work, id, incoming) {
  const store = work.objectStore("results");
  const player = await work.objectStore("players").get(id);
  if (!player || incoming.length === 0) return 0;
  const held = new Set((await store.getAllKeys(startingWith(id))).map(String));
  const fresh = new Map(
    incoming.map((result) => [String([id, result.finishedAt, result.link]), result]),
  );
  for (const key of held) fresh.delete(key);
  if (fresh.size === 0) return 0;

  await Promise.all([...fresh.values()].map((result) => store.put({ ...result, player: id })));
  const totals = totalsOf(await store.getAll(startingWith(id)));
  await work.objectStore("players").put({ ...player, totals });
  return fresh.size;
}

/**
 * A page of history, the latest first.
 * @param {string} player
 * @param {number} skip
 * @param {number} count
 */
export async function readHistory(player, skip, count) {
  const { store } = (await database()).transaction("results");
  let cursor = await store.openCursor(startingWith(player), "prev");
  if (cursor && skip) cursor = await cursor.advance(skip);
  /** @type {Result[]} */
  const page = [];
  for (; cursor && page.length < count; cursor = await cursor.continue()) page.push(cursor.value);
  return page;
}

/**
 * The oldest games that wait for upload.
 * @param {string} player
 * @param {number} count
 * @returns {Promise<Result[]>}
 */
export const readWaiting = async (player, count) =>
  (await database()).getAllFromIndex("results", "byUpload", [player, 0], count);

/** @param {string} player */
export const countWaiting = async (player) =>
  (await database()).countFromIndex("results", "byUpload", [player, 0]);

/** @param {Result[]} results */
export function markUploaded(results) {
  return transact(["results"], async (work) => {
    const store = work.objectStore("results");
    for (const { player, finishedAt, link } of results) {
      const stored = await store.get([player, finishedAt, link]);
      if (stored) await store.put({ ...stored, uploaded: 1 });
    }
  });
}

/**
 * Queue a player's whole history again, for whichever account comes next.
 * @param {string} player
 */
export function requeue(player) {
  return transact(["results"], async (work) => {
    const store = work.objectStore("results");
    const sent = await store.index("byUpload").getAll([player, 1]);
    await Promise.all(sent.map((result) => store.put({ ...result, uploaded: 0 })));
  });
}
