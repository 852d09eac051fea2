// Games in progress: one save for each player and deal. The page writes them by itself, since a
// flip or an answer can't wait for Python. Finishing one, and judging an odd one, are the ledger's.

import { randomId } from "./ids.js";

/** @import { Deal, FirstTry, Result, Save, Write } from "../python/bridge.js" */
/** @import { Read, Records } from "./records.js" */

/**
 * Whether a save is worth going back to. One with no flips is, if it is a challenge, or if it is a
 * child's next game, which is all that tells what kind of game was chosen for them.
 * @param {Save} save
 */
export const isUnderWay = ({ finished, position, challenge, origin }) =>
  !finished && (position > 0 || Boolean(challenge) || origin === "tutor");

/**
 * Which of a flip's two questions this answers.
 * @param {FirstTry["given"]} given
 */
export const questionOf = (given) => (typeof given === "number" ? "value" : "side");

/**
 * @param {string} player
 * @param {Deal | Save} deal
 * @param {Save["origin"]} origin
 * @returns {Save}
 */
export const newSave = (player, { link, seed, rules, chosen }, origin) => ({
  version: 1,
  id: randomId(),
  player,
  link,
  seed,
  rules,
  ...(chosen && { chosen }),
  position: 0,
  round: 0,
  finished: false,
  awarded: 0,
  origin,
  updatedAt: Date.now(),
});

/**
 * Whether a record is enough like a save to try playing it.
 * @param {any} record
 * @returns {record is Save}
 */
export const looksPlayable = (record) =>
  record?.version === 1 &&
  typeof record.link === "string" &&
  [record.position, record.round].every((count) => Number.isSafeInteger(count) && count >= 0) &&
  Array.isArray(record.answers ?? []);

/**
 * What to store where another tab may have played the same deal. A save never goes backwards, and
 * a first try is never replaced by a later one.
 * @param {Save} stored
 * @param {Save} mine
 */
export function joinedSave(stored, mine) {
  if (!looksPlayable(stored)) return mine;
  const isSameGame = stored.id === mine.id;
  if (stored.finished) return isSameGame ? stored : mine;
  if (mine.finished) return isSameGame ? mine : stored;
  // It takes this tab's id, so that finishing the game here also ends the stored save.
  const further = { ...(stored.position > mine.position ? stored : mine), id: mine.id };
  const answers = joinedAnswers(stored.answers ?? [], mine.answers ?? []);
  return answers.length ? { ...further, answers } : further;
}

/**
 * One first try for each question. The question is solved if either list says so.
 * @param {FirstTry[]} earlier
 * @param {FirstTry[]} later
 */
export function joinedAnswers(earlier, later) {
  /** @type {Map<string, FirstTry>} */
  const byQuestion = new Map();
  for (const answer of [...earlier, ...later]) {
    const question = `${answer.position} ${questionOf(answer.given)}`;
    const first = byQuestion.get(question) ?? answer;
    byQuestion.set(question, { ...first, isSolved: first.isSolved || answer.isSolved });
  }
  return [...byQuestion.values()];
}

/** @param {Records} records */
export function savesIn(records) {
  /**
   * The latest flip or answer, until the database has it.
   * @type {Save | undefined}
   */
  let unsaved;

  return {
    unsaved: () => unsaved,

    /**
     * A player's saves, the latest first. `hasUnplayable` tells of records that can't be played.
     * @param {string} player
     */
    async list(player) {
      const found = await records.read({ store: "saves", player });
      const playable = found.filter(looksPlayable);
      playable.sort((one, other) => other.updatedAt - one.updatedAt);
      return { playable, hasUnplayable: playable.length < found.length };
    },

    /**
     * Store this as the player's latest game, and delete their other saves that aren't under way.
     * @param {Save} save
     */
    open: (save) =>
      records.transact(async (read) => {
        const entries = await read({ store: "saves", player: save.player });
        /** @type {Write[]} */
        const deletions = entries
          .filter(({ record }) => looksPlayable(record) && givesWay(record, save))
          .filter(({ record }) => record.link !== save.link)
          .map(({ key }) => ({ store: "saves", key, record: null }));
        return { answer: null, writes: [...deletions, ...(await writesFor(save, read))] };
      }),

    /**
     * Delete a save that was never begun, unless another tab has begun it since.
     * @param {Save} save
     */
    discard: ({ player, link }) =>
      records.transact(async (read) => {
        const [stored] = await read({ store: "saves", player, link });
        /** @type {Write} */
        const deletion = { store: "saves", key: [player, link], record: null };
        return { answer: null, writes: stored?.record?.position === 0 ? [deletion] : [] };
      }),

    /**
     * Gives the save as it was stored, with any answers from another tab.
     * @param {Save} save
     * @returns {Promise<Save>}
     */
    async write(save) {
      unsaved = save;
      const stored = await records.transact(async (read) => {
        // If taps have outrun the database, the newest of them is stored at once.
        const isSameGame = unsaved?.id === save.id && unsaved.player === save.player;
        const writes = await writesFor(isSameGame && unsaved ? unsaved : save, read);
        return { answer: writes[0]?.record ?? save, writes };
      });
      if (unsaved === save) unsaved = undefined;
      return stored;
    },
  };
}

/**
 * Whether an older save is deleted when a game is opened. A child has only one next game.
 * @param {Save} older
 * @param {Save} opened
 */
function givesWay(older, opened) {
  const isReplaced = older.origin === "tutor" && older.position === 0 && opened.origin === "tutor";
  return isReplaced || !isUnderWay(older);
}

/**
 * One write, or none if another tab has finished this game or deleted its player.
 * @param {Save} save
 * @param {Read} read
 * @returns {Promise<Write[]>}
 */
async function writesFor(save, read) {
  const { player, link } = save;
  const [stored] = await read({ store: "saves", player, link });
  if (stored?.record?.id !== save.id) {
    const plays = await read({ store: "results", player, link });
    const isOver = plays.some(({ record }) => /** @type {Result} */ (record).saveId === save.id);
    if (isOver || (await isDeleted(player, read))) return [];
  }
  return [{ store: "saves", key: [player, link], record: joinedSave(stored?.record, save) }];
}

/**
 * A new store has no players until the ledger has made them, and that is no deletion.
 * @param {string} player
 * @param {Read} read
 */
async function isDeleted(player, read) {
  const own = await read({ store: "players", player });
  return own.length === 0 && (await read({ store: "players", most: 1 })).length > 0;
}
