// Merging an export file into this device. It goes on whether or not a panel shows it.

import { Python } from "../python/python.js";
import { unlessAborted } from "../turns.js";
import { unusableIn } from "./settings.js";

/** @import { App } from "../main.js" */
/** @import { Consent, Doubt } from "../python/bridge.js" */
/**
 * How far an import has come, or the doubt that it waits to have answered.
 * @typedef {object} ImportState
 * @property {() => void} cancel
 * @property {number} [done]
 * @property {number} [total]
 * @property {Doubt} [doubt]
 * @property {{number: number, total: number}} [turn] Which question this is, of how many.
 * @property {any} [answer] Takes true for Yes, and false for No.
 */

/**
 * Gives what was added, and what couldn't be read and has been set aside.
 * @param {Pick<App, "python" | "device" | "settings">} app
 * @param {File} file
 * @param {string} guestWord The page's word for a guest.
 * @param {(state: ImportState) => void} onChange
 */
export async function importBackup(app, file, guestWord, onChange) {
  const control = new AbortController();
  const { signal } = control;
  const show = (state = {}) => onChange({ cancel: () => control.abort(), ...state });
  // A Python of its own, so that no flip waits for it, and so that Cancel can simply end it.
  const remote = new Python();
  remote.failure.subscribe((problem) => problem && control.abort(problem));
  /** @type {import("../python/python.js").Caller} */
  const python = { call: (...question) => unlessAborted(remote.call(...question), signal) };

  show();
  remote.start();
  try {
    const contents = await unlessAborted(read(app.python, file), signal);
    const { profiles, unread, games: total } = contents;
    const settings = unusableIn(contents.settings);
    const aside = [
      ...contents.aside,
      ...(settings ? [{ version: 1, key: "settings", record: settings }] : []),
    ];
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
      merged = await app.device.ask("merge_backup", values, { python, signal });
      const questions = consents.length + merged.doubts.length;
      for (const doubt of merged.doubts) {
        const turn = { number: consents.length + 1, total: questions };
        const answering = new Promise((answer) => show({ doubt, turn, answer }));
        const yes = await unlessAborted(answering, signal);
        consents.push({ giver: doubt.giver.id, taker: doubt.taker.id, yes });
      }
    } while (!merged.added);
    app.settings.adopt(contents.settings);
    return { ...merged.added, unread, hasUnreadSettings: Boolean(settings) };
  } finally {
    remote.stop();
  }
}

/**
 * The page's own Python reads the file. It is up already, so a count or a refusal shows at once.
 * @param {import("../python/python.js").Caller} python
 * @param {File} file
 */
async function read(python, file) {
  await python.call("check_backup_size", { size: file.size });
  return python.call("read_backup", {}, new Uint8Array(await file.arrayBuffer()));
}
