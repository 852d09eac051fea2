// Where the head start keeps its answers: by call, with the `next` opening and the `poolNumber`.
// They can always be asked for again, so another engine's, or unreadable ones, are passed over.

/** @param {string} key In localStorage. @param {string} engine */
export function shelfAt(key, engine) {
  /** Stands in once the storage has refused. @type {Record<string, any> | undefined} */
  let unsaved;

  /** Read each time, because other tabs share it. @returns {Record<string, any>} */
  function read() {
    try {
      const stored = unsaved ?? JSON.parse(localStorage.getItem(key) ?? "");
      return stored.engine === engine ? stored : {};
    } catch {
      return {};
    }
  }

  /** @param {object} changes */
  function change(changes) {
    unsaved = { ...read(), ...changes, engine };
    try {
      localStorage.setItem(key, JSON.stringify(unsaved));
      unsaved = undefined;
    } catch {} // It is full, or blocked.
  }

  return { read, change };
}
