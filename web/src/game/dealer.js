// Where games come from: the address, a save or a fresh deal. Python is asked only when the
// look-ahead doesn't already hold its answer, which is what makes a return visit instant.

import { Problem } from "../page/problem.js";
import { keepLookAhead, readLookAhead } from "../storage/look-ahead.js";
import { newSave, openSave, setSaveAside } from "../storage/saves.js";
import { FRAMES_PER_FETCH, Reel } from "./reel.js";

/** @import { Deal, Frame, RuleChanges } from "../python/bridge.js" */
/** @import { Save } from "../storage/saves.js" */
/** @typedef {{reel: Reel, frame: Frame, save: Save}} LiveGame */

export class Dealer {
  #engine;
  /** @type {{deal: Deal, frames: Frame[]} | undefined} */
  #lookAhead;

  /** @param {import("../python/python.js").Python} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {string} address The query and the fragment. @param {Save[]} saves The player's.
   * @returns {Promise<import("../python/bridge.js").Reading>}
   */
  async read(address, saves) {
    if (address === "") return { deal: null, ignored: [] };
    const save = saves.find(({ link }) => address === `#${link}`);
    const deal = save && (await this.dealOf(save));
    return deal ? { deal, ignored: [] } : this.#engine.call("address", { text: address });
  }

  /** The deal of the player's latest game, unless it is over. @param {Save[]} saves */
  async unfinished([latest]) {
    return latest && !latest.finished ? this.dealOf(latest) : undefined;
  }

  /** @param {Save} save */
  async dealOf(save) {
    this.#lookAhead = await readLookAhead("current");
    if (this.#lookAhead?.deal.link === save.link) return this.#lookAhead.deal;
    return unlessRefused(save, async () => {
      const deal = await this.#engine.call("deal", { seed: save.seed, rules: save.rules });
      if (deal.link !== save.link) throw new Problem("save_damaged");
      return deal;
    });
  }

  /** @param {RuleChanges} rules */
  async fresh(rules) {
    const next = await readLookAhead("next");
    if (!next || JSON.stringify(next.deal.rules) !== JSON.stringify(rules)) {
      return this.#newDeal(rules);
    }
    this.#lookAhead = next;
    await keepLookAhead("current", next.deal, next.frames);
    return next.deal;
  }

  /** Keep the opening of a fresh deal for the next visit. @param {RuleChanges} rules */
  async prepare(rules) {
    const deal = await this.#newDeal(rules);
    const opening = { seed: deal.seed, rules: deal.rules, start: 0, count: FRAMES_PER_FETCH };
    await keepLookAhead("next", deal, await this.#engine.call("frames", opening));
  }

  /**
   * Resume the player's unfinished game of this deal, or begin one.
   * @param {string} player @param {Save[]} saves @param {Deal} deal
   * @param {string} [shownId] A game to resume even if it is over: the one showing before a reload.
   * @returns {Promise<LiveGame & {isNew: boolean}>}
   */
  async open(player, saves, deal, shownId) {
    const stored = saves.find(
      ({ link, finished, id }) => link === deal.link && (!finished || id === shownId),
    );
    const resumed = stored && (await unlessRefused(stored, () => this.#load(deal, stored)));
    const game = resumed ?? (await this.#load(deal, newSave(player, deal)));
    const saving = openSave({ ...game.save, updatedAt: Date.now() });
    // A resumed game is stored already, and needn't keep the player waiting.
    if (!resumed) await saving;
    return { ...game, isNew: !resumed };
  }

  /** Classic, if the remembered rules are damaged. @param {RuleChanges} rules */
  #newDeal(rules) {
    return this.#engine
      .call("deal", { rules })
      .catch(() => this.#engine.call("deal", { rules: {} }));
  }

  /** @param {Deal} deal @param {Save} save */
  async #load(deal, save) {
    const kept = this.#lookAhead?.deal.link === deal.link ? this.#lookAhead.frames : [];
    this.#lookAhead = undefined;
    // The last flip scores, and scoring waits for Python.
    const frames = kept.filter((frame) => save.finished || !frame.ending);
    const reel = new Reel(this.#engine, deal, frames, (fetched) =>
      keepLookAhead("current", deal, fetched),
    );
    const frame = await reel.at(save.position);
    if (Boolean(frame.ending) !== save.finished) throw new Problem("save_damaged");
    return { reel, frame, save };
  }
}

/** @template Result @param {Save} save @param {() => Promise<Result>} work */
async function unlessRefused(save, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await setSaveAside(save);
    return undefined;
  }
}
