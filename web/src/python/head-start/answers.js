// Answers that Python gave earlier, given again until it is up. None is ever made up here.

import { PAGE } from "../frames.js";

/** @import { Deal, RuleChanges } from "../bridge.js" */
/** @typedef {Pick<import("../remote.js").RemotePython, "call" | "isRunning">} Python */
/** @typedef {[name: string, values: object, answer: unknown]} Answer */
/** @typedef {{deal: Deal, answers: Answer[]}} Opening A fresh deal, and what playing it needs. */
/**
 * @typedef {object} Shelf
 * @property {Answer[]} answers The newest last.
 * @property {Opening & {rules: RuleChanges}} [next] Not yet handed out.
 * @property {number} [poolNumber] The last opening that was taken from the pool.
 */

const MOST_ANSWERS = 16;

/**
 * @param {Python} python
 * @param {{read(): Shelf, change(changes: Partial<Shelf>): void}} shelf
 * @param {{size: number, opening(number: number): Promise<Opening>}} pool
 */
export function storedAnswers(python, shelf, pool) {
  /** @param {string} name @param {any} values @param {Uint8Array} [file] @returns {Promise<any>} */
  const ask = (name, values, file) => python.call(/** @type {any} */ (name), values, file);

  /** @type {typeof ask} */
  async function call(name, values, file) {
    if (!python.isRunning.peek()) {
      if (name === "deal" && values.seed == null) return freshDeal(values.rules);
      const stored = shelf.read().answers.find((each) => isFor(each, name, values));
      if (stored) return stored[2];
    }
    const answer = await ask(name, values, file);
    // An address with no seed in it gives another deal each time.
    if (name === "address" && answer.deal && values.text.includes(answer.deal.link)) {
      keep([[name, values, answer]]);
    }
    if (name === "frames" && values.count === PAGE) keepFrames(values, answer);
    return answer;
  }

  /** @param {RuleChanges} rules */
  function freshDeal(rules) {
    const { next, poolNumber = Math.floor(Math.random() * pool.size) } = shelf.read();
    if (next && isSame(next.rules, rules)) {
      shelf.change({ next: undefined });
      return handOut(next);
    }
    const dealing = ask("deal", { rules });
    if (!isSame(rules, {})) return dealing;
    // In turn from a random place, so that this device meets none twice.
    const number = (poolNumber + 1) % pool.size;
    shelf.change({ poolNumber: number });
    return Promise.race([dealing, pool.opening(number).then(handOut, () => dealing)]);
  }

  /** @param {Opening} opening */
  function handOut({ deal, answers }) {
    keep(answers);
    return deal;
  }

  /**
   * A later visit reaches these frames by their deal's address, so that is kept with them.
   * @param {{seed: string, rules: RuleChanges}} values @param {unknown} frames
   */
  async function keepFrames(values, frames) {
    keep([["frames", values, frames]]);
    const deal = await python.call("deal", { seed: values.seed, rules: values.rules });
    keep([await answerTo("address", { text: `#${deal.link}` })]);
  }

  /** @param {Answer[]} added */
  function keep(added) {
    const isReplaced = (/** @type {Answer} */ old) =>
      added.some(([name, values]) => isFor(old, name, values));
    const others = shelf.read().answers.filter((old) => !isReplaced(old));
    shelf.change({ answers: [...others, ...added].slice(-MOST_ANSWERS) });
  }

  /** @param {string} name @param {object} values @returns {Promise<Answer>} */
  const answerTo = async (name, values) => [name, values, await ask(name, values)];

  /** Have an opening by these rules ready for the next visit. @param {RuleChanges} rules */
  async function prepare(rules) {
    if (isSame(shelf.read().next?.rules, rules)) return;
    const deal = await python.call("deal", { rules });
    const answers = await Promise.all([
      answerTo("address", { text: `#${deal.link}` }),
      answerTo("frames", { seed: deal.seed, rules: deal.rules, start: 0, count: PAGE }),
    ]);
    shelf.change({ next: { rules, deal, answers } });
  }

  return { call: /** @type {Python["call"]} */ (call), prepare };
}

/** @param {Answer} answer @param {string} name @param {object} values */
const isFor = (answer, name, values) => answer[0] === name && isSame(answer[1], values);

/** As JSON, whatever the order of their keys. @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);

/** @param {string} _key @param {any} value */
const sorted = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
