// Where head-start.js keeps its data: one object in localStorage. It holds Python's answers under
// the name of each call, the opening for the `next` fresh deal, and `poolNumber`, this device's
// place in the pool of openings.
//
// Python can always be asked again. So data that is unreadable, or from another version of the
// engine, is simply ignored.

/**
 * @param {string} key The key in localStorage.
 * @param {string} engine The engine's version.
 */
export function shelfAt(key, engine) {
  /**
   * The data, held in memory for as long as localStorage refuses to store it.
   * @type {Record<string, any> | undefined}
   */
  let unsaved;

  /**
   * localStorage is read afresh each time, because other tabs may have changed it.
   * @returns {Record<string, any>}
   */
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
      // If the new data doesn't fit, the old must not stay: its `next` deal would be dealt twice.
      localStorage.removeItem(key);
      localStorage.setItem(key, JSON.stringify(unsaved));
      unsaved = undefined;
    } catch {
      // localStorage is full or blocked, so the data stays in `unsaved`.
    }
  }

  return { read, change };
}
