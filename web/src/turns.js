// Waiting: for a while, for one's turn, or until the wait is called off.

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

/**
 * Wait for an answer, but throw the signal's reason as soon as it is aborted.
 * @template Answer
 * @param {Promise<Answer>} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export const unlessAborted = (answer, signal) =>
  new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    answer.then(resolve, reject).then(() => signal.removeEventListener("abort", giveUp));
  });
