// How long each flip is given. It goes by the table as it stands, never by what is to come,
// so that the pace can't give the result away.

/** @import { Deal, Frame } from "../python/bridge.js" */
/** @typedef {"slow" | "normal" | "fast"} Speed */
/**
 * A flip's moments, in milliseconds. The old cards have set off by `swept`. The first new one
 * `leaves`, and each of the `downs` delays the next by a `step`. The deciding cards start to turn
 * at `turns` (with 0, as they fly), and can be read at `turned`.
 * @typedef {typeof ROUND & {turned: number, length: number}} Script
 */

/** The table changes less than three times a second. Fast gains its speed by its stride. */
export const SHORTEST_BEAT_MS = 335;

/** Milliseconds for each kind of flip, and how many quiet rounds share one beat. */
export const PACES = {
  slow: { quiet: 1500, turnOver: 500, tense: 2000, tie: 1800, war: 4400, stride: 1 },
  normal: { quiet: SHORTEST_BEAT_MS, turnOver: 80, tense: 560, tie: 520, war: 1750, stride: 1 },
  fast: { quiet: SHORTEST_BEAT_MS, turnOver: 0, tense: 400, tie: 400, war: 900, stride: 5 },
};

const FEW_CARDS = 2;
const LAST_ROUNDS = 5;

const ROUND = { swept: 0, leaves: 0, downs: 0, step: 0, flight: 440, turns: 0 };
/** A beat too brief for the eye to follow a turn: the cards fly face up. @type {Script} */
export const HURRIED = { ...ROUND, turned: 0, length: 520 };

/** @param {Frame} frame @param {Deal} deal @param {Frame} [before] @returns {Script} */
export function scriptOf(frame, { inForce: { down } }, before) {
  if (frame.battles > 1) {
    const [leaves, step, flight, pause] = [300, 330, 300, 520];
    const turns = leaves + down * step + flight + pause;
    const turned = turns + 280;
    const length = turned + (frame.winner && down ? 1440 : 400);
    return { swept: 0, leaves, downs: down, step, flight, turns, turned, length };
  }
  const swept = before && before.battles > 1 ? 360 : 0;
  const leaves = swept ? 420 : turnsOver(frame) ? 300 : 0;
  return { ...ROUND, swept, leaves, turned: leaves + 280, length: leaves + 560 };
}

/** @param {Frame} frame @param {Deal} deal */
export const isQuiet = (frame, deal) => kindOf(frame, deal) === "quiet";

/** @param {Frame} frame @param {Deal} deal @param {Speed} speed */
export function beatOf(frame, deal, speed) {
  const pace = PACES[speed];
  return pace[kindOf(frame, deal)] + (turnsOver(frame) ? pace.turnOver : 0);
}

/** @param {Frame} frame */
const turnsOver = ({ you, computer }) => you.turnedOver || computer.turnedOver;

/** @param {Frame} frame @param {Deal} deal */
function kindOf(frame, deal) {
  if (frame.battles > 1) return "war";
  if (frame.tie) return "tie";
  const isNearlyOut = Math.min(frame.you.count, frame.computer.count) <= FEW_CARDS;
  return isNearlyOut || deal.inForce.limit - frame.round < LAST_ROUNDS ? "tense" : "quiet";
}
