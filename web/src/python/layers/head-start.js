// A layer over `python.call`, which lets a game begin before Python is up. Until then, it answers
// calls with what Python answered on an earlier visit, or during the build. It never works out an
// answer itself.

import { PAGE } from "../frames.js";

/** @import { Deal, Opening, RuleChanges } from "../bridge.js" */
/** @import { RemotePython } from "../remote.js" */

/** How many answers are kept for each name of call. The oldest are dropped first. */
const MOST_ANSWERS = 12;

/**
 * @param {RemotePython} python
 * @param {ReturnType<typeof import("./shelf.js").shelfAt>} shelf Where the answers are kept.
 * @param {import("../../release.js").Pool} pool The openings that were dealt during the build. An
 *   opening is a deal, with the answers that its first flips need.
 */
export function withHeadStart(python, shelf, { folder, files, perFile }) {
  /** @type {(name: any, values: any, file?: Uint8Array) => Promise<any>} */
  const ask = python.call.bind(python);

  /** @type {typeof ask} */
  async function call(name, values, file) {
    if (!python.isRunning.peek()) {
      if (name === "deal" && values.seed == null) return freshDeal(values.rules);
      const stored = shelf.read()[name]?.[keyOf(values)];
      if (stored) return stored;
    }
    const answer = await ask(name, values, file);
    // The answer to "address" is kept only if the address spells out the deal. One with no seed in
    // it gives a different deal each time.
    const isDeal = name === "address" && answer.deal && values.text.includes(answer.deal.link);
    const isPageOfFrames = name === "frames" && values.count === PAGE;
    const isDealWithNumbers = name === "deal" && values.chosen;
    // The ledger's list of "reads" never changes. Asking for it first would keep a link waiting.
    if (isDeal || isDealWithNumbers || isPageOfFrames || name === "reads")
      keep(name, values, answer);
    return answer;
  }

  /**
   * Put an answer on the shelf, as the newest for its call.
   * @param {string} name
   * @param {object} values
   * @param {unknown} answer
   */
  function keep(name, values, answer) {
    const { [keyOf(values)]: _, ...older } = shelf.read()[name] ?? {};
    const latest = [...Object.entries(older), [keyOf(values), answer]].slice(-MOST_ANSWERS);
    shelf.change({ [name]: Object.fromEntries(latest) });
  }

  /**
   * A new deal while Python isn't up. The one that `prepare` stored is used if it has these rules.
   * Otherwise Python is asked, and for Classic rules the pool too, and the first to answer is used.
   * @param {RuleChanges} rules
   */
  function freshDeal(rules) {
    const { next, poolNumber = Math.floor(Math.random() * files * perFile) } = shelf.read();
    if (keyOf(next?.deal.rules) === keyOf(rules)) {
      shelf.change({ next: undefined });
      return handOut(next);
    }
    const dealing = ask("deal", { rules });
    if (keyOf(rules) !== "{}") return dealing;
    // A device starts at a random place in the pool and takes the openings in order, so it meets
    // none twice before it has had them all.
    const number = (poolNumber + 1) % (files * perFile);
    shelf.change({ poolNumber: number });
    return Promise.race([dealing, fromPool(number).then(handOut, () => dealing)]);
  }

  /**
   * @param {number} number
   * @returns {Promise<Opening>}
   */
  async function fromPool(number) {
    const { body } = await fetch(`${folder}openings-${Math.floor(number / perFile)}.bin`);
    const lines = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
    return JSON.parse(lines.split("\n")[number % perFile]);
  }

  /**
   * Put an opening's answers on the shelf, and return its deal.
   * @param {Opening} opening
   */
  function handOut({ deal, answers }) {
    for (const answer of answers) keep(...answer);
    return deal;
  }

  /**
   * Store what the next visit needs in order to start without Python, whether it opens this deal's
   * link or a fresh deal under the same rules.
   * @param {Deal} deal
   */
  async function prepare({ link, houseRules: rules }) {
    await call("address", { text: `#${link}` });
    if (keyOf(shelf.read().next?.deal.rules) === keyOf(rules)) return;
    shelf.change({ next: await python.call("opening", { rules, count: PAGE }) });
  }

  return Object.assign(python, { call: /** @type {RemotePython["call"]} */ (call), prepare });
}

/**
 * The values as JSON with sorted keys, so that equal values always give the same text.
 * @param {unknown} values
 */
const keyOf = (values) =>
  JSON.stringify(values, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );
