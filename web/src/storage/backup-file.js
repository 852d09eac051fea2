// Reading a backup file, whatever an editor has done to it, or saying why it can't be read.

import { Problem } from "../page/problem.js";
import { isCount, isObject, isText, isTime, namesDeal } from "./shapes.js";

/** @import { DealName } from "../python/bridge.js" */
/**
 * @typedef {object} BackupPlayer
 * @property {string} id
 * @property {string | null} name
 * @property {{id: string, name: string} | null} account
 * @property {(DealName & {finishedAt: number})[]} games
 * @property {(DealName & {position: number, updatedAt: number})[]} saves
 *
 * @typedef {{format: string, version: number, players: BackupPlayer[], settings: unknown,
 *   setAside: unknown[]}} Backup
 */

export const FORMAT = "war-backup";
export const VERSION = 1;
const MAX_MEGABYTES = 20;

/** @param {File} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Problem("file_large", { most: MAX_MEGABYTES });
  const backup = parse(new Uint8Array(await file.arrayBuffer()));
  if (!isObject(backup) || backup.format !== FORMAT) throw new Problem("file_wrong");
  if (backup.version > VERSION) throw new Problem("file_newer");
  demand(backup.version === VERSION, "version");
  demandEach(backup.players, "players", checkPlayer);
  demand(Array.isArray(backup.setAside), "setAside");
  return /** @type {Backup} */ (backup);
}

/** @param {Uint8Array} bytes @returns {unknown} */
function parse(bytes) {
  const encoding = encodingOf(bytes);
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes).trim());
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    if (!text.includes(FORMAT)) throw new Problem("file_wrong");
    throw new Problem(text.includes("\ufffd") ? "file_encoding" : "file_cut");
  }
}

/**
 * JSON starts with an ASCII character, so UTF-16 shows even without a byte-order mark.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {any} player @param {string} where */
function checkPlayer(player, where) {
  demand(isObject(player) && isText(player.id), where);
  demand(player.name === null || isText(player.name), `${where}.name`);
  const { account } = player;
  const isAccount = isText(account?.id) && /^[0-9a-f]+$/.test(account.id) && isText(account.name);
  demand(account === null || isAccount, `${where}.account`);
  demandEach(player.games, `${where}.games`, (game, at) =>
    demand(namesDeal(game) && isTime(game.finishedAt), at),
  );
  demandEach(player.saves, `${where}.saves`, (save, at) =>
    demand(namesDeal(save) && isCount(save.position) && isTime(save.updatedAt), at),
  );
}

/** @param {unknown} list @param {string} where @param {(item: any, where: string) => void} check */
function demandEach(list, where, check) {
  demand(Array.isArray(list), where);
  for (const [index, item] of list.entries()) check(item, `${where}[${index}]`);
}

/** @param {boolean} holds @param {string} where @returns {asserts holds} */
function demand(holds, where) {
  if (!holds) throw new Problem("file_damaged", { where });
}
