// Which game to put on the table: a save carried on, or a new one.

import { Problem } from "../page/problem.js";
import { randomId } from "../storage/ids.js";
import { framesOf } from "./frames.js";

/** @import { Deal, Frame, RuleChanges, Save } from "../python/bridge.js" */
/** @import { GameNeeds } from "./game.js" */
/**
 * @typedef {{deal: Deal, frames: import("./frames.js").Frames, frame: Frame}} Playing
 * @typedef {Playing & {save: Save, left: Save | undefined, isNew: boolean}} Opened
 * @typedef {object} Wish
 * @property {string | null} [opponent]
 * @property {"fresh" | "link"} [origin]
 * @property {{game?: string, origin?: "fresh" | "link", ended?: Save} | null} [shown]
 *   What this history entry showed before.
 */

/**
 * The player's latest game, unless it is over: then a fresh deal by the same rules.
 * @param {GameNeeds} needs @param {Save[]} saves @returns {Promise<Deal>}
 */
export async function usualDeal({ python, usualRules }, [latest]) {
  if (latest && !latest.finished) {
    const reading = await unlessRefused(python.call("address", { text: `#${latest.link}` }));
    if (reading?.deal?.link === latest.link) return reading.deal;
  }
  const fresh = await unlessRefused(freshDeal(python, latest?.rules ?? usualRules()));
  return fresh ?? freshDeal(python, {});
}

/** Against the computer, so in the first seat. @param {GameNeeds["python"]} python @param {RuleChanges} rules */
export function freshDeal(python, { seat: _, ...rules }) {
  return python.call("deal", { rules });
}

/**
 * Resume the player's unfinished game of this deal, or begin one.
 * @param {GameNeeds} needs @param {Save[]} saves The player's, the latest first.
 * @param {Deal} deal @param {Wish} wish @returns {Promise<Opened | undefined>}
 * Undefined if the save doesn't fit its deal.
 */
export async function openDeal({ python, players }, saves, deal, { opponent, origin, shown }) {
  const player = players.current.id;
  const { link, seed, rules } = deal;
  const stored = (shown?.ended ? [shown.ended, ...saves] : saves).find(
    (save) =>
      save.player === player && save.link === link && (!save.finished || save.id === shown?.game),
  );
  const start = { position: 0, round: 0, finished: false, awarded: 0, origin };
  /** @type {Save} */
  const save = {
    ...(stored ?? { version: 1, id: randomId(), player, link, seed, rules, ...start }),
    ...(opponent ? { vs: opponent } : {}),
    updatedAt: Date.now(),
  };
  const frames = framesOf(python, deal);
  const frame = await unlessRefused(frames.at(save.position));
  if (!frame || Boolean(frame.ending) !== save.finished) return undefined;

  // The way back outlives a reload, and a second tap on New game.
  const [latest] = saves;
  if (latest && latest.id !== save.id) {
    const behind = latest.position > 0 ? latest.link : latest.left?.link;
    save.left = behind && behind !== link ? { link: behind, position: save.position } : undefined;
  }
  const left = saves.find((each) => each.link === save.left?.link && !each.finished);
  return { deal, frames, frame, save, left, isNew: !stored };
}

/** @template Answer @param {Promise<Answer>} asking */
const unlessRefused = (asking) =>
  asking.catch((error) => {
    if (!(error instanceof Problem)) throw error;
  });
