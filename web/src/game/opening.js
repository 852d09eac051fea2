// Putting a deal on the table: finding the save that carries it on, or making a new one.

import { Problem } from "../problem.js";
import { framesOf } from "../python/frames.js";
import { newSave } from "../storage/saves.js";

/** @import { Deal, Save } from "../python/bridge.js" */
/** @import { Needs } from "./game.js" */
/**
 * How a deal was come by.
 * @typedef {object} OpenOptions
 * @property {boolean} [isByLink]
 * @property {Save} [earlier] The game as it was last seen, if Back or a reload has led to it.
 */

/**
 * The deal of the player's latest game. If that is over, a fresh deal like it.
 * @param {Needs} needs
 * @param {(latest?: Save) => Promise<Deal>} freshDeal
 */
export async function latestDeal({ python, store, playerId }, freshDeal) {
  const [latest] = (await store.saves.list(playerId)).playable;
  if (latest && !latest.finished) {
    // Ask by link and not by seed: the head start stores that answer, so the game opens before
    // Python is up.
    const reading = await unlessRefused(python.call("address", { text: `#${latest.link}` }));
    if (reading?.deal?.link === latest.link) return reading.deal;
  }
  return (await unlessRefused(freshDeal(latest))) ?? freshDeal();
}

/**
 * Resume the player's game of this deal, or begin one. If a save can't be played, the ledger sets
 * it aside, and `trouble` says so.
 * @param {Needs} needs
 * @param {Deal} deal
 * @param {OpenOptions} options
 */
export async function openDeal(needs, deal, options) {
  const { store, playerId } = needs;
  const { playable, hasUnplayable } = await store.saves.list(playerId);
  const opened = hasUnplayable ? undefined : await tryToOpen(needs, playable, deal, options);
  if (opened) return { ...opened, trouble: undefined };

  const cause = await store.ask("check_saves", { player: playerId });
  const checked = (await store.saves.list(playerId)).playable;
  const reopened = await tryToOpen(needs, checked, deal, { isByLink: options.isByLink });
  if (!reopened) throw new Problem("position");
  return { ...reopened, trouble: cause ? new Problem(cause) : undefined };
}

/**
 * Gives nothing if the save doesn't fit its deal.
 * @param {Needs} needs
 * @param {Save[]} saves The player's, the latest first.
 * @param {Deal} deal
 * @param {OpenOptions} options
 */
async function tryToOpen(needs, saves, deal, options) {
  const resumed = await findSave(needs, saves, deal, options.earlier);
  const { isPutAway, ...found } = resumed ?? saveForNewGame(needs, deal, options);
  /** @type {Save} */
  const save = { ...found, updatedAt: Date.now() };
  if (deal.challenge) save.challenge ??= { at: save.updatedAt, ...deal.challenge };
  const played = await withNumbersOf(save, deal, needs);
  if (!played) return undefined;
  const frames = framesOf(needs.python, played);
  const frame = await unlessRefused(frames.at(save.position));
  if (!frame || (save.finished && !frame.ending)) return undefined;

  save.left = gameLeft(save, saves);
  const left = saves.find((each) => each.link === save.left?.link && !each.finished);
  needs.signal.throwIfAborted();
  // An ending that is only being looked at again changes nothing in the store.
  const saving = save.finished ? undefined : needs.store.saves.open(save);
  if (!resumed) await saving;
  return { deal: played, save, frames, frame, left, isResumed: Boolean(resumed) };
}

/**
 * Chosen numbers are no part of a deal, so a game that is resumed takes them from its save.
 * @param {Save} save
 * @param {Deal} deal
 * @param {Needs} needs
 */
function withNumbersOf({ seed, rules, chosen }, deal, { python }) {
  return chosen === deal.chosen
    ? deal
    : unlessRefused(python.call("deal", { seed, rules, chosen }));
}

/**
 * A link or a choice finds the player's unfinished game of the deal. Back and a reload find the
 * very game that was on the table, even if it is over.
 * @param {Needs} needs
 * @param {Save[]} saves
 * @param {Deal} deal
 * @param {Save} [earlier]
 */
async function findSave({ store, playerId }, saves, { link }, earlier) {
  const stored = saves.find((save) => save.link === link);
  const unfinished = stored?.finished ? undefined : stored;
  if (earlier?.link !== link) return unfinished;
  if (stored?.id === earlier.id) return stored;
  if (earlier.finished) return earlier;
  const values = { player: playerId, link, save_id: earlier.id };
  return (await store.ask("finished_game", values)) ?? unfinished;
}

/**
 * After Back or a reload, the new save takes the earlier one's id. So it is still the same game, if
 * the earlier one was only unreadable.
 * @param {Needs} needs
 * @param {Deal} deal
 * @param {OpenOptions} options
 * @returns {Save}
 */
function saveForNewGame({ playerId, isLocked }, deal, { isByLink, earlier }) {
  if (earlier?.link === deal.link) {
    return { ...newSave(playerId, earlier, earlier.origin), id: earlier.id };
  }
  if (isByLink && !deal.isTutors) return newSave(playerId, deal, "link");
  return newSave(playerId, deal, isLocked || deal.isTutors ? "tutor" : "fresh");
}

/**
 * Which game Go back offers: the previous one or, if that had no flips, the one that it was
 * offering. This is kept in the save, so that it outlasts a reload.
 * @param {Save} save
 * @param {Save[]} saves The latest first.
 */
function gameLeft(save, [latest]) {
  if (!latest || latest.id === save.id) return save.left;
  const link = latest.position > 0 ? latest.link : latest.left?.link;
  return link && link !== save.link ? { link, position: save.position } : undefined;
}

/**
 * Gives nothing where Python refuses the question. A bug is still thrown.
 * @template Answer
 * @param {Promise<Answer>} asking
 */
const unlessRefused = (asking) =>
  asking.catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return undefined;
  });
