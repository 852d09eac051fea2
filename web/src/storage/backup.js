// Merging an export file into this device. It goes on whether or not a panel shows it.

import { signal } from "@preact/signals-core";
import { Python, python as pagePython } from "../python/python.js";
import { ask } from "./ledger.js";
import { adoptSettings } from "./settings.js";

/** @import { Consent, Doubt } from "../python/bridge.js" */
/** @typedef {{cancel(): void, done?: number, total?: number, doubt?: Doubt, answer?: any}} Import */

/** How far it has come, or the doubt that it waits to have answered. */
export const importing = signal(/** @type {Import | undefined} */ (undefined));

/** Gives what was added. @param {File} file @param {string} guestWord The page's word for a guest. */
export async function importBackup(file, guestWord) {
  const control = new AbortController();
  const { signal } = control;
  const show = (state = {}) => (importing.value = { cancel: () => control.abort(), ...state });
  // Everything that waits, waits for this too, so Cancel can leave nothing hanging.
  const ended = new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)));
  // A Python of its own, so that no flip waits for it, and so that Cancel can simply end it.
  const remote = new Python();
  remote.failure.subscribe((problem) => problem && control.abort(problem));
  /** @type {import("../python/python.js").Caller} */
  const python = { call: (...question) => Promise.race([ended, remote.call(...question)]) };

  show();
  remote.start();
  try {
    const contents = await Promise.race([ended, read(file)]);
    const { profiles, aside, games: total } = contents;
    const parts = [];
    for (const { done, ...part } of contents.parts) {
      show({ done, total });
      parts.push(await python.call("replay_part", part));
    }
    const consents = /** @type {Consent[]} */ ([]);
    const values = { profiles, parts, aside, consents, guest_word: guestWord };
    let merged;
    do {
      show({ done: total, total });
      merged = await ask("merge_backup", values, { python, signal });
      for (const doubt of merged.doubts) {
        const yes = await Promise.race([ended, new Promise((answer) => show({ doubt, answer }))]);
        consents.push({ giver: doubt.giver.id, taker: doubt.taker.id, yes });
      }
    } while (!merged.added);
    adoptSettings(contents.settings);
    return merged.added;
  } finally {
    remote.stop();
    importing.value = undefined;
  }
}

/** The page's Python is up already, so a count or a refusal shows at once. @param {File} file */
async function read(file) {
  await pagePython.call("check_backup_size", { size: file.size });
  return pagePython.call("read_backup", {}, new Uint8Array(await file.arrayBuffer()));
}
