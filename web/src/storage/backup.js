// Export everything to a file, and merge such a file into this device.

import { replayGames } from "../game/replay-games.js";
import { Problem } from "../page/problem.js";
import { FORMAT, readBackup, VERSION } from "./backup-file.js";
import { startingWith, transact } from "./database.js";
import { isSameName, newPlayer, tidyName, unusedName } from "./players.js";
import { mergeResults } from "./results.js";
import { isUnderWay, newSave, putSave, readSaves, SAVE_STORES } from "./saves.js";
import { adoptSettings, chosenSettings } from "./settings.js";

/** @import { Python } from "../python/python.js" */
/** @import { Backup, BackupPlayer } from "./backup-file.js" */
/** @import { Transaction } from "./database.js" */
/** @import { Player } from "./players.js" */

const STORES = ["players", "results", ...SAVE_STORES];

/** The file holds no results and no points: the engine works them out again on import. */
export async function exportBackup() {
  /** @type {Backup} */
  const backup = await transact(STORES, async (work) => {
    const players = [];
    for (const player of await work.objectStore("players").getAll()) {
      players.push(await exportPlayer(work, player));
    }
    const setAside = await work.objectStore("setAside").getAll();
    return { format: FORMAT, version: VERSION, players, settings: chosenSettings(), setAside };
  });
  const name = `war-backup-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([JSON.stringify(backup)], name, { type: "application/json" });
}

/**
 * Check the whole file, then merge it in one transaction. Returns how many games were new.
 * @param {File} file
 * @param {Python} engine
 * @param {(done: number, total: number) => void} onProgress
 */
export async function importBackup(file, engine, onProgress) {
  const backup = await readBackup(file);
  const total = backup.players.reduce((sum, player) => sum + player.games.length, 0);
  let done = 0;
  /** @type {Awaited<ReturnType<typeof replayPlayer>>[]} */
  const arrivals = [];
  for (const [index, player] of backup.players.entries()) {
    const replaying = replayPlayer(engine, player, (count) => {
      done += count;
      onProgress(done, total);
    });
    arrivals.push(await replaying.catch((error) => refuse(error, `players[${index}]`)));
  }

  const added = await transact(STORES, async (work) => {
    let count = 0;
    for (const { player, results, saves } of arrivals) {
      const id = await admit(work, player);
      count += await mergeResults(work, id, results);
      for (const save of saves) await mergeSave(work, { ...save, player: id });
    }
    await mergeSetAside(work, backup.setAside);
    return count;
  });
  adoptSettings(backup.settings);
  return added;
}

/** @param {Transaction} work @param {Player} player @returns {Promise<BackupPlayer>} */
async function exportPlayer(work, { id, name, account }) {
  const results = await work.objectStore("results").getAll(startingWith(id));
  const saves = (await readSaves(work, id)).filter(isUnderWay);
  return {
    id,
    name,
    account: account && { id: account.id, name: account.name },
    games: results.map(({ seed, rules, finishedAt }) => ({ seed, rules, finishedAt })),
    saves: saves.map(({ seed, rules, position, updatedAt }) => ({
      seed,
      rules,
      position,
      updatedAt,
    })),
  };
}

/** @param {Python} engine @param {BackupPlayer} player @param {(count: number) => void} onPlayed */
async function replayPlayer(engine, player, onPlayed) {
  const saves = [];
  for (const { seed, rules, position, updatedAt } of player.saves) {
    const deal = await engine.call("deal", { seed, rules });
    const [frame] = await engine.call("frames", { seed, rules, start: position, count: 1 });
    if (frame.ending) throw new Problem("position");
    saves.push({ ...newSave(player.id, deal), position, round: frame.round, updatedAt });
  }
  const name = player.name && tidyName(player.name);
  const results = await replayGames(engine, player.id, player.games, onPlayed);
  return { player: { ...player, name }, results, saves };
}

/** @param {unknown} error @param {string} where @returns {never} */
function refuse(error, where) {
  throw error instanceof Problem ? new Problem("file_refused", { where, cause: error }) : error;
}

/**
 * The id of this player here: as known before, as a namesake, or newly added.
 * @param {Transaction} work
 * @param {BackupPlayer} arrival
 */
async function admit(work, arrival) {
  const store = work.objectStore("players");
  /** @type {Player[]} */
  const players = await store.getAll();
  const known = players.find(({ id, aliases }) => [id, ...aliases].includes(arrival.id));
  if (known) return known.id;

  const match = findMatch(players, arrival);
  const account = arrival.account && { ...arrival.account, signedIn: false, cursor: 0 };
  if (match) {
    const aliases = [...match.aliases, arrival.id];
    await store.put({ ...match, aliases, account: match.account ?? account });
    return match.id;
  }
  const name = arrival.name && unusedName(arrival.name, players);
  await store.put({ ...newPlayer(name), id: arrival.id, account });
  return arrival.id;
}

/** @param {Player[]} players @param {BackupPlayer} arrival */
function findMatch(players, { name, account }) {
  return (
    players.find((player) => account && player.account?.id === account.id) ??
    // A namesake with an account may be someone else, and must not be sent these games.
    players.find((player) => !player.account && isSameName(player.name, name))
  );
}

/**
 * Not over a save that is as far on, and not for a game since finished.
 * @param {Transaction} work
 * @param {import("./saves.js").Save} save
 */
async function mergeSave(work, save) {
  const key = [save.player, save.link];
  const stored = await work.objectStore("saves").get(key);
  const results = await work.objectStore("results").index("byDeal").getAll(key);
  const isFinished = results.some((result) => result.finishedAt >= save.updatedAt);
  if (!isFinished && stored?.position !== save.position) await putSave(work, save);
}

/** @param {Transaction} work @param {unknown[]} records */
async function mergeSetAside(work, records) {
  const store = work.objectStore("setAside");
  const held = new Set((await store.getAll()).map((record) => JSON.stringify(record)));
  for (const record of records) if (!held.has(JSON.stringify(record))) await store.add(record);
}
