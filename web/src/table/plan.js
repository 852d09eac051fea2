// How a scene is to be shown, given the one before it. This only decides: show.js carries it out.

import { beatOf, HURRIED, SHORTEST_BEAT_MS, scriptOf } from "../game/pace.js";

/** @import { Scene } from "../game/game.js" */
/** @import { Speed } from "../game/pace.js" */
/** @import { Frame } from "../python/bridge.js" */
/**
 * @typedef {object} Circumstances
 * @property {Scene} [before] The scene that is on the table.
 * @property {number} sinceBefore How many milliseconds ago that was shown.
 * @property {Speed} speed Auto-play's.
 * @property {boolean} isStill Whether the player has asked for reduced motion.
 */

/**
 * @param {Scene} scene
 * @param {Circumstances} circumstances
 */
export function planOf(scene, circumstances) {
  const { frame, motion } = scene;
  const { before, isStill } = circumstances;
  // The same frame is drawn again when the language changes, or a tap cuts its animation short.
  const isNew = before?.frame !== frame;
  const isFlip = isNew && (motion === "hand" || motion === "auto");
  const isDeal = isNew && motion === "deal";
  const lastFrame = isFlip ? frameLyingBefore(frame, before) : undefined;
  const { script, pace } = timingOf(scene, lastFrame, circumstances);
  const movingTempo = isDeal ? 1 : pace;
  const tempo = isStill ? 0 : movingTempo;
  return {
    isNew,
    isFlip,
    isDeal,
    /** The frame whose cards are swept up or added to. Without one, the cards just appear. */
    lastFrame,
    script,
    /** Every time in the script is multiplied by this. With 0, nothing moves. */
    tempo,
    /** When the deciding cards can be read, by the script's clock. */
    turned: tempo ? script.turned : 0,
    /** When to play the sound of a card leaving a deck, in milliseconds. */
    swishes: isFlip || isDeal ? swishesOf(script, tempo) : [],
    /** Auto-play is too quick for a screen reader, so only its wars are read out. */
    isAnnounced: motion !== "auto" || frame.tie || frame.battles > 1,
  };
}

/**
 * The frame on the table, if its cards are the ones that this flip follows. They aren't after a
 * look back, or if the flip goes on with a war whose start was never shown.
 * @param {Frame} frame
 * @param {Scene} [before]
 */
function frameLyingBefore(frame, before) {
  if (!before || before.frame !== before.latest) return undefined;
  return frame.battles === 1 || before.frame.tie ? before.frame : undefined;
}

/**
 * @param {Scene} scene
 * @param {Frame | undefined} lastFrame
 * @param {Circumstances} circumstances
 */
function timingOf({ frame, deal, motion }, lastFrame, { sinceBefore, speed }) {
  const script = scriptOf(frame, deal, lastFrame);
  if (!lastFrame) return { script, pace: 0 };
  if (motion === "hand") {
    // Under a drumming finger the faces change in place: readable, and with no flicker.
    const isDrumming = frame.battles === 1 && sinceBefore < SHORTEST_BEAT_MS;
    return { script, pace: isDrumming ? 0 : 1 };
  }
  // Auto-play's animation is speeded up until it ends a little before the next beat.
  const beat = beatOf(frame, deal, speed);
  const fitting = frame.battles === 1 && beat < script.length ? HURRIED : script;
  return { script: fitting, pace: Math.min((0.85 * beat) / fitting.length, 1) };
}

/**
 * @param {import("../game/pace.js").Script} script
 * @param {number} tempo
 */
function swishesOf({ leaves, step, downs }, tempo) {
  if (!tempo) return [0];
  return Array.from({ length: downs + 1 }, (_, card) => tempo * (leaves + card * step));
}
