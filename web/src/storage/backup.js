// Merging an export file into this device. It goes on whether or not a panel shows it.

import { signal } from "@preact/signals-core";
import { Python } from "../python/python.js";
import { ask } from "./ledger.js";
import { adoptSettings } from "./settings.js";

/** @import { Consent, Doubt } from "../python/bridge.js" */
/**
 * @typedef {object} Import
 * @property {() => void} cancel
 * @property {{done: number, total: number}} [progress]
 * @property {{doubt: Doubt, answer: (yes: boolean) => void}} [asking]
 */

export const importing = signal(/** @type {Import | undefined} */ (undefined));

/** Gives what was added. @param {File} file @param {string} guestWord The page's word for a guest. */
export async function importBackup(file, guestWord) {
  const control = new AbortController();
  const cancel = () => control.abort();
  // Everything that waits, waits for this too, so Cancel can leave nothing hanging.
  const ended = new Promise((_, reject) => {
    control.signal.onabort = () => reject(control.signal.reason);
  });
  // A Python of its own, so that no flip waits for it, and so that Cancel can simply end it.
  const remote = new Python();
  remote.failure.subscribe((problem) => problem && control.abort(problem));
  /** @type {import("../python/python.js").Caller} */
  const python = { call: (...question) => Promise.race([ended, remote.call(...question)]) };

  importing.value = { cancel };
  remote.start();
  try {
    await python.call("check_backup_size", { size: file.size });
    const contents = await python.call("read_backup", {}, new Uint8Array(await file.arrayBuffer()));
    const { profiles, aside, games: total } = contents;
    const parts = [];
    let done = 0;
    for (const part of contents.parts) {
      importing.value = { cancel, progress: { done, total } };
      parts.push(await python.call("replay_part", part));
      done += part.claims.length;
    }
    /** @type {Consent[]} */
    const consents = [];
    for (;;) {
      importing.value = { cancel, progress: { done, total } };
      const values = { profiles, parts, aside, consents, guest_word: guestWord };
      const { added, doubts } = await ask("merge_backup", values, {
        python,
        signal: control.signal,
      });
      if (added) {
        adoptSettings(contents.settings);
        return added;
      }
      for (const doubt of doubts) {
        const answered = new Promise((answer) => {
          importing.value = { cancel, asking: { doubt, answer } };
        });
        const yes = await Promise.race([ended, answered]);
        consents.push({ giver: doubt.giver.id, taker: doubt.taker.id, yes });
      }
    }
  } finally {
    remote.stop();
    importing.value = undefined;
  }
}
