// Waiting: for a while, or for one's turn.

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * Make a queue. Each piece of work starts once the one before it has ended, well or badly.
 * @returns {<Answer>(work: () => Answer) => Promise<Awaited<Answer>>}
 */
export function turns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => {
    const turn = /** @type {Promise<any>} */ (last.then(work));
    last = turn.catch(() => {});
    return turn;
  };
}
