// What to do about the browser's history. These only decide: address.js carries it out.
//
// There is one rule: each game on the table has an entry, and so has an open panel. So Back closes
// the panel, or else returns to the game before.

/** @import { Save } from "../python/bridge.js" */
/**
 * An entry's `history.state`, which a reload keeps. A link that has just been pasted has none of
 * these, and one that is still being opened has only its `player`.
 * @typedef {{player?: string, save?: Save, panel?: boolean}} Entry
 */
/**
 * How things stand on the page. There is no `save` until the player's first game has opened.
 * @typedef {{playerId: string, isLocked: boolean, save?: Save, isPanelOpen: boolean}} Page
 */
/** @typedef {"back" | "replace game" | "push game" | "push panel"} Step */

/**
 * The steps that bring the history in line with the page.
 * @param {Entry} entry The current one.
 * @param {Page} page
 * @returns {Step[]}
 */
export function stepsFor(entry, page) {
  if (entry.panel && !page.isPanelOpen) return ["back"];
  if (entry.panel && (!page.save || isSameGame(entry, page))) return [];
  /** @type {Step[]} */
  const steps = [];
  if (page.save) steps.push(isWorthKeeping(entry, page) ? "push game" : "replace game");
  if (page.isPanelOpen) steps.push("push panel");
  return steps;
}

/**
 * Whether to open what an entry names, now that Back, Forward or a pasted link has led to it.
 * @param {Entry} entry
 * @param {Page} page
 */
export function shouldOpen(entry, page) {
  const isPastedLink = !entry.player;
  if (isPastedLink) return true;
  // Back gives nobody another player's game, and takes no game from a child.
  if (page.isLocked || entry.player !== page.playerId) return false;
  return !page.isPanelOpen && !isSameGame(entry, page);
}

/**
 * Whether the current entry is to stay behind the game on the table. Another player's is written
 * over, so that Back gets past it. At a child's table it is kept, and the child's game goes after
 * it, so that Back only ever returns to that game.
 * @param {Entry} entry
 * @param {Page} page
 */
function isWorthKeeping(entry, page) {
  if (!entry.save || entry.panel || isSameGame(entry, page)) return false;
  return page.isLocked || entry.player === page.playerId;
}

/**
 * @param {Entry} entry
 * @param {Page} page
 */
const isSameGame = ({ save: was }, { save }) =>
  Boolean(
    was && save && was.id === save.id && was.link === save.link && was.player === save.player,
  );
