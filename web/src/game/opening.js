// Which game to put on the table: a save carried on, a new one, or a replay.

import { Problem } from "../problem.js";
import { framesOf } from "../python/frames.js";
import { randomId } from "../storage/ids.js";

/** @import { Challenge, Deal, Frame, Reading, Result, Save } from "../python/bridge.js" */
/**
 * @typedef {object} Needs
 * @property {import("../python/python.js").Caller} python
 * @property {typeof import("../storage/ledger.js").ask} ask
 * @property {typeof import("../storage/saves.js")} saves
 * @property {typeof import("../storage/players.js").player} player
 *
 * @typedef {object} Wish
 * @property {Deal | null} [deal] Or else the player's latest game.
 * @property {Challenge | null} [challenge]
 * @property {Reading} [reading] Of the link that named the deal.
 * @property {Save} [shown] The game as this history entry last showed it.
 *
 * @typedef {object} Playing
 * @property {Deal} deal
 * @property {import("../python/frames.js").Frames} frames
 * @property {Frame} frame
 * @property {"deal" | "hand" | "auto" | "jump"} motion How the table came to this frame.
 * @property {string} owner The id of the player whose game it is.
 * @property {Challenge | null} challenge Null against the computer.
 * @property {Save | null} save Null for a game that is only being watched.
 * @property {Save} [left] The game that was left for this one.
 * @property {Reading} [reading]
 */

/**
 * `trouble` tells of a save that had to be set aside.
 * @param {Needs} needs @param {Wish} wish @returns {Promise<Playing & {trouble?: Problem}>}
 */
export async function openGame(needs, wish) {
  const { ask, saves } = needs;
  const player = needs.player.value.id;
  const { playable, hasOdd } = await saves.list(player);
  const deal = wish.deal ?? (await usualDeal(needs, playable));
  const opened = !hasOdd && (await openDeal(needs, playable, deal, wish));
  if (opened) return opened;

  const cause = await ask("check_saves", { player });
  const checked = (await saves.list(player)).playable;
  const reopened = await openDeal(needs, checked, deal, { ...wish, shown: undefined });
  if (!reopened) throw new Problem("position");
  return { ...reopened, trouble: cause ? new Problem(cause) : undefined };
}

/** @param {Needs} needs @param {Save | Result} record @returns {Promise<Playing>} */
export async function openReplay({ python, saves }, record) {
  const deal = await python.call("deal", { seed: record.seed, rules: record.rules });
  const frames = framesOf(python, deal);
  const frame = await frames.at(0);
  const challenge = saves.challengeOf(record);
  return { deal, frames, frame, motion: "deal", owner: record.player, challenge, save: null };
}

/**
 * The player's latest game, unless it is over: then a fresh deal by the same rules.
 * @param {Needs} needs @param {Save[]} saves @returns {Promise<Deal>}
 */
async function usualDeal({ python }, [latest]) {
  if (latest && !latest.finished) {
    const reading = await unlessRefused(python.call("address", { text: `#${latest.link}` }));
    if (reading?.deal?.link === latest.link) return reading.deal;
  }
  const fresh = await unlessRefused(python.call("deal", { rules: latest?.rules ?? {} }));
  return fresh ?? python.call("deal", { rules: {} });
}

/**
 * Resume the player's unfinished game of this deal, or begin one.
 * @param {Needs} needs @param {Save[]} saves The player's, the latest first.
 * @param {Deal} deal @param {Wish} wish
 * @returns {Promise<Playing | undefined>} Undefined if the save doesn't fit its deal.
 */
async function openDeal(needs, saves, deal, wish) {
  const { id: player, isVisitor } = needs.player.value;
  const { link, seed, rules } = deal;
  const { reading, shown } = wish;
  // A finished game, or a visitor's, is kept only in the browser's history.
  const known = shown && (shown.finished || isVisitor) ? [shown, ...saves] : saves;
  const resumed = known.find(
    (save) =>
      save.player === player && save.link === link && (!save.finished || save.id === shown?.id),
  );
  const origin = shown?.origin ?? (reading?.deal ? "link" : "fresh");
  const start = { position: 0, round: 0, finished: false, awarded: 0, origin };
  const challenge = (resumed && needs.saves.challengeOf(resumed)) ?? wish.challenge ?? null;
  /** @type {Save} */
  const save = {
    ...(resumed ?? { version: 1, id: randomId(), player, link, seed, rules, ...start }),
    ...(challenge && { challenge }),
    updatedAt: Date.now(),
  };
  const frames = framesOf(needs.python, deal);
  const frame = await unlessRefused(frames.at(save.position));
  if (!frame || Boolean(frame.ending) !== save.finished) return undefined;

  // The save names the game left behind, so Go back still works after a reload or a second New game.
  const [latest] = saves;
  if (latest && latest.id !== save.id) {
    const behind = latest.position > 0 ? latest.link : latest.left?.link;
    save.left = behind && behind !== link ? { link: behind, position: save.position } : undefined;
  }
  const left = saves.find((each) => each.link === save.left?.link && !each.finished);

  const saving = needs.saves.open(save);
  if (!resumed) await saving;
  const motion = resumed ? "jump" : "deal";
  return { deal, frames, frame, motion, owner: player, challenge, save, left, reading };
}

/** @template Answer @param {Promise<Answer>} asking */
const unlessRefused = (asking) =>
  asking.catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
