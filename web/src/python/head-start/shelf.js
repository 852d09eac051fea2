// Where the head start keeps its answers. They can always be asked for again, so any that are
// another engine's, or unreadable, are passed over.

/** @import { Shelf } from "./answers.js" */

/**
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage Naming it throws where it is blocked.
 * @param {string} key
 * @param {string} engine
 */
export function shelfIn(storage, key, engine) {
  /** Stands in once the storage has refused. @type {Shelf | undefined} */
  let unsaved;

  /** Read each time, because other tabs share it. @returns {Shelf} */
  function read() {
    if (unsaved) return unsaved;
    try {
      const stored = JSON.parse(storage().getItem(key) ?? "");
      if (stored.engine === engine && stored.answers.every(Array.isArray)) return stored;
    } catch {
      // As good as empty.
    }
    return { answers: [] };
  }

  /** @param {Partial<Shelf>} changes */
  function change(changes) {
    const shelf = { ...read(), ...changes };
    try {
      storage().setItem(key, JSON.stringify({ ...shelf, engine }));
      unsaved = undefined;
    } catch {
      unsaved = shelf;
    }
  }

  return { read, change };
}
