// One player's game: which deal is open, where it stands, and the taps that are waiting.
// It knows no rules. It moves along Python's frames, and saves.

import { batch, computed, signal } from "@preact/signals-core";
import { minutesEast } from "../calendar.js";
import { turns } from "../turns.js";
import { openDeal } from "./opening.js";

/** @import { Deal, Frame, Save } from "../python/bridge.js" */
/**
 * What a session is given when it is made. None of it ever changes.
 * @typedef {object} Needs
 * @property {string} playerId
 * @property {boolean} isLocked Whether the player is a child.
 * @property {import("../storage/store.js").Store} store
 * @property {import("../python/python.js").Caller} python
 * @property {AbortSignal} signal Aborted when the session ends.
 */
/**
 * What the table is to draw.
 * @typedef {object} Scene
 * @property {Deal} deal
 * @property {import("../python/frames.js").Frames} frames
 * @property {Frame} frame
 * @property {Frame} latest The same as `frame`, unless the player is looking back.
 * @property {"deal" | "hand" | "auto" | "jump"} motion How the table came to this frame.
 * @property {string} owner The id of the player whose game it is.
 * @property {boolean} [isReplay] It is only being watched, and nothing is saved.
 */
/** @typedef {ReturnType<typeof createGame>} Game */

const NOTICEABLE_MS = 400;

/**
 * All of a child's games have questions. Anyone else's has them if the tutor dealt it.
 * @param {Needs} needs
 * @param {Save} [save]
 */
export const asksQuestions = ({ isLocked }, save) => isLocked || save?.origin === "tutor";

/**
 * @param {Needs} needs
 * @param {(save: Save, frame: Frame) => unknown} unansweredQuestion Truthy if a question is open.
 */
export function createGame(needs, unansweredQuestion) {
  const { store } = needs;
  const live = signal(/** @type {Scene | undefined} */ (undefined));
  /** The live scene's save. It is apart from the scene, so that an answer redraws no cards. */
  const save = signal(/** @type {Save | undefined} */ (undefined));
  /** The unfinished game that was left for this one. */
  const left = signal(/** @type {Save | undefined} */ (undefined));
  const isAutoPlaying = signal(false);
  /** Whether a move is keeping the player waiting. */
  const isDelayed = signal(false);
  /** Why a move failed, until another game is opened. */
  const failure = signal(/** @type {unknown} */ (undefined));
  /** Moves are made in the order of the taps, so that none is lost or doubled. */
  const inTurn = turns();
  let movesAsked = 0;

  /**
   * Do some work, unless the session has ended. Any failure is kept for a notice.
   * @param {() => unknown} work
   */
  async function attempt(work) {
    if (needs.signal.aborted) return;
    const timer = setTimeout(() => {
      isDelayed.value = true;
    }, NOTICEABLE_MS);
    try {
      await work();
    } catch (error) {
      if (!needs.signal.aborted) failure.value = error;
      isAutoPlaying.value = false;
    }
    clearTimeout(timer);
    isDelayed.value = false;
  }

  /**
   * Queue something that the player asked for. This also stops Auto-play, so that it never runs on
   * into another game.
   * @param {() => unknown} work
   */
  function move(work) {
    movesAsked++;
    isAutoPlaying.value = false;
    return inTurn(() => attempt(work));
  }

  /**
   * A game is over once its last flip has been made and, by a child, answered.
   * @param {Save} current
   * @param {Frame} frame
   */
  const mustFinish = (current, frame) =>
    frame.ending &&
    !current.finished &&
    !(asksQuestions(needs, current) && unansweredQuestion(current, frame));

  /**
   * Have the ledger record the game. Gives the finished save, with its points.
   * @param {Save} ended
   */
  async function recordFinish(ended) {
    // Another tab may hold earlier tries at the same questions, and writing brings them together.
    const { answers } = ended.answers ? await store.saves.write(ended) : ended;
    return store.ask("finish", { save: { ...ended, answers }, minutes_east: minutesEast() });
  }

  /**
   * Put a deal on the table.
   * @param {Deal} deal
   * @param {import("./opening.js").OpenOptions} [options]
   */
  async function open(deal, options = {}) {
    const { frame, frames, ...opened } = await openDeal(needs, deal, options);
    const current = mustFinish(opened.save, frame) ? await recordFinish(opened.save) : opened.save;
    batch(() => {
      save.value = current;
      left.value = opened.left;
      failure.value = opened.trouble;
      live.value = {
        deal: { ...opened.deal, challenge: current.challenge },
        frames,
        frame,
        latest: frame,
        motion: opened.isResumed ? "jump" : "deal",
        owner: needs.playerId,
      };
    });
  }

  /**
   * Move the live game to another frame. A flip doesn't wait for the database, but an ending does.
   * @param {Scene} scene
   */
  async function advance(scene) {
    const { frame } = scene;
    const before = /** @type {Save} */ (save.peek());
    let after = { ...before, position: frame.position, round: frame.round, updatedAt: Date.now() };
    if (mustFinish(after, frame)) after = await recordFinish(after);
    else if (!after.finished) store.saves.write(after);
    batch(() => {
      save.value = after;
      live.value = scene;
    });
  }

  /** For when it is an answer, and not a flip, that ends the game. */
  async function finishIfOver() {
    const current = save.peek();
    const frame = live.peek()?.frame;
    if (current && frame && mustFinish(current, frame)) save.value = await recordFinish(current);
  }

  return {
    live,
    save,
    hasQuestions: computed(() => asksQuestions(needs, save.value)),
    left,
    isAutoPlaying,
    isDelayed,
    failure,
    inTurn,
    attempt,
    move,
    open,
    advance,
    finishIfOver,
    /** It only ever rises, so it tells whether the player has done anything since some moment. */
    movesAsked: () => movesAsked,
  };
}

/**
 * The scene at another frame of the same game.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Scene["motion"]} motion
 * @returns {Scene}
 */
export const sceneAt = (scene, frame, motion) => ({ ...scene, frame, latest: frame, motion });
