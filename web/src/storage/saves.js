// Games in progress: one save for each player and deal.

import { Problem } from "../page/problem.js";
import { carryOn, randomId, startingWith, storageTrouble, transact } from "./database.js";
import { isCount, isText, isTime, namesDeal } from "./shapes.js";

/** @import { Transaction } from "./database.js" */
/**
 * @typedef {object} Save
 * @property {1} version
 * @property {string} id Tells one playing of a deal from the next.
 * @property {string} player
 * @property {string} link
 * @property {string} seed
 * @property {import("../python/bridge.js").RuleChanges} rules
 * @property {number} position Flips made.
 * @property {number} round Only for listing saves without the engine.
 * @property {boolean} finished
 * @property {number} awarded Points that finishing it added.
 * @property {number} updatedAt
 */

const VERSION = 1;
export const SAVE_STORES = ["saves", "setAside"];

/** @param {string} player @param {import("../python/bridge.js").Deal} deal @returns {Save} */
export function newSave(player, { link, seed, rules }) {
  const start = { position: 0, round: 0, finished: false, awarded: 0, updatedAt: Date.now() };
  return { version: VERSION, id: randomId(), player, link, seed, rules, ...start };
}

/** Whether leaving this game would be a loss. @param {Save} save */
export const isUnderWay = (save) => save.position > 0 && !save.finished;

/** A player's saves, the latest first. @param {string} player */
export async function listSaves(player) {
  return (await transact(SAVE_STORES, (work) => readSaves(work, player)).catch(carryOn)) ?? [];
}

/**
 * Make this the player's latest game, and forget those with nothing to go back to.
 * @param {Save} save
 */
export function openSave(save) {
  return transact(SAVE_STORES, async (work) => {
    for (const other of await readSaves(work, save.player)) {
      if (other.id !== save.id && !isUnderWay(other)) {
        await work.objectStore("saves").delete(keyOf(other));
      }
    }
    await putSave(work, save);
  }).catch(carryOn);
}

/** @param {Save} save */
export const writeSave = (save) =>
  transact(SAVE_STORES, (work) => putSave(work, save)).catch(carryOn);

/** For a save that looked right, but that the engine refused. @param {Save} save */
export const setSaveAside = (save) =>
  transact(SAVE_STORES, async (work) => {
    const stored = await work.objectStore("saves").get(keyOf(save));
    if (stored?.id === save.id) await setAside(work, keyOf(save), stored);
  }).catch(carryOn);

/**
 * A save never goes backwards: another tab may have played further.
 * @param {Transaction} work @param {Save} save
 */
export async function putSave(work, save) {
  const store = work.objectStore("saves");
  const stored = await store.get(keyOf(save));
  if (stored !== undefined && !isReadable(stored, keyOf(save))) {
    await setAside(work, keyOf(save), stored);
  } else if (stored?.position > save.position && (stored.id === save.id || !stored.finished)) {
    return;
  }
  await store.put(save, keyOf(save));
}

/** @param {Transaction} work @param {string} player @returns {Promise<Save[]>} */
export async function readSaves(work, player) {
  const store = work.objectStore("saves");
  const range = startingWith(player);
  const [keys, records] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const saves = [];
  for (const [index, record] of records.entries()) {
    if (isReadable(record, keys[index])) saves.push(record);
    else await setAside(work, keys[index], record);
  }
  return saves.sort((one, other) => other.updatedAt - one.updatedAt);
}

/** @param {Save} save */
const keyOf = (save) => [save.player, save.link];

/** @param {any} record @param {IDBValidKey} key */
function isReadable(record, key) {
  return (
    namesDeal(record) &&
    record.version === VERSION &&
    isText(record.id) &&
    String(keyOf(record)) === String(key) &&
    [record.position, record.round, record.awarded].every(isCount) &&
    typeof record.finished === "boolean" &&
    isTime(record.updatedAt)
  );
}

/** @param {Transaction} work @param {IDBValidKey} key @param {any} record */
async function setAside(work, key, record) {
  await work.objectStore("setAside").add({ version: VERSION, key, record });
  await work.objectStore("saves").delete(key);
  storageTrouble.emit(new Problem(record?.version > VERSION ? "save_newer" : "save_damaged"));
}
