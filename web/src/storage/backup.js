// Export everything to a file, and merge such a file into this device.

import { ask as askLedger } from "./ledger.js";
import { adoptSettings, chosenSettings } from "./settings.js";

/** @import { Arrival, Consent, Question } from "../python/bridge.js" */
/** @import { Caller } from "../python/python.js" */

const GAMES_A_STEP = 100;

export const exportBackup = () => askLedger("write_backup", { settings: chosenSettings() });

/**
 * Check the whole file, then merge it in one transaction.
 * @param {File} file
 * @param {object} needs
 * @param {Caller} needs.python One that isn't playing the game: this may take minutes.
 * @param {string} needs.guest The page's word for a guest.
 * @param {AbortSignal} needs.signal
 * @param {(done: number, total: number) => void} needs.onProgress
 * @param {(question: Question) => Promise<boolean>} needs.ask
 */
export async function importBackup(file, { python, guest, signal, onProgress, ask }) {
  await python.call("check_backup_size", { size: file.size });
  const backup = await python.call("read_backup", {}, new Uint8Array(await file.arrayBuffer()));
  const total = backup.players.reduce((sum, one) => sum + one.games.length + one.saves.length, 0);
  let done = 0;

  /** @type {Arrival[]} */
  const arrivals = [];
  for (const [index, { games, saves, ...profile }] of backup.players.entries()) {
    const all = [...games, ...saves];
    const parts = [];
    for (let start = 0; start < all.length; start += GAMES_A_STEP) {
      onProgress(done + start, total);
      const claims = all.slice(start, start + GAMES_A_STEP);
      parts.push(await python.call("replay_claims", { claims, where: `players[${index}]` }));
    }
    done += all.length;
    const played = {
      results: parts.flatMap((part) => part.results),
      saves: parts.flatMap((part) => part.saves),
      unknown: parts.flatMap((part) => part.unknown),
    };
    arrivals.push({ profile, games: played });
  }

  /** @type {Consent[]} */
  const consents = [];
  for (;;) {
    onProgress(total, total);
    const values = { arrivals, aside: backup.setAside, consents, guest };
    const { question, added } = await askLedger("merge_backup", values, { python, signal });
    if (question) consents.push({ question, yes: await ask(question) });
    if (!added) continue;
    adoptSettings(backup.settings);
    return added;
  }
}
