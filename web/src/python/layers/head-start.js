// A layer over `python.call`: until Python is up, answers that it gave earlier are given again.
// None is ever made up here.

import { PAGE } from "../frames.js";

/** @import { Deal, Opening, RuleChanges } from "../bridge.js" */
/** @import { RemotePython } from "../remote.js" */

/** Of each call. The oldest go first. */
const MOST_ANSWERS = 12;

/**
 * @param {RemotePython} python
 * @param {ReturnType<typeof import("./shelf.js").shelfAt>} shelf
 * @param {import("../../release.js").Pool} pool The openings that were dealt during the build.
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
    // An address with no seed in it gives another deal each time.
    const isDeal = name === "address" && answer.deal && values.text.includes(answer.deal.link);
    if (isDeal || (name === "frames" && values.count === PAGE)) keep(name, values, answer);
    return answer;
  }

  /** @param {string} name @param {object} values @param {unknown} answer */
  function keep(name, values, answer) {
    const { [keyOf(values)]: _, ...older } = shelf.read()[name] ?? {};
    const latest = [...Object.entries(older), [keyOf(values), answer]].slice(-MOST_ANSWERS);
    shelf.change({ [name]: Object.fromEntries(latest) });
  }

  /** @param {RuleChanges} rules */
  function freshDeal(rules) {
    const { next, poolNumber = Math.floor(Math.random() * files * perFile) } = shelf.read();
    if (keyOf(next?.deal.rules) === keyOf(rules)) {
      shelf.change({ next: undefined });
      return handOut(next);
    }
    const dealing = ask("deal", { rules });
    if (keyOf(rules) !== "{}") return dealing;
    // In turn from a random place, so that this device meets none twice.
    const number = (poolNumber + 1) % (files * perFile);
    shelf.change({ poolNumber: number });
    return Promise.race([dealing, fromPool(number).then(handOut, () => dealing)]);
  }

  /** @param {number} number @returns {Promise<Opening>} */
  async function fromPool(number) {
    const { body } = await fetch(`${folder}openings-${Math.floor(number / perFile)}.bin`);
    const lines = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
    return JSON.parse(lines.split("\n")[number % perFile]);
  }

  /** @param {Opening} opening */
  function handOut({ deal, answers }) {
    for (const answer of answers) keep(...answer);
    return deal;
  }

  /** Get ready for the next visit: to this deal, or to a fresh one by its rules. @param {Deal} deal */
  async function prepare({ link, houseRules: rules }) {
    await call("address", { text: `#${link}` });
    if (keyOf(shelf.read().next?.deal.rules) === keyOf(rules)) return;
    shelf.change({ next: await python.call("opening", { rules, count: PAGE }) });
  }

  return Object.assign(python, { call: /** @type {RemotePython["call"]} */ (call), prepare });
}

/** As JSON, whatever the order of the keys. @param {unknown} values */
const keyOf = (values) =>
  JSON.stringify(values, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );
