// How long each flip is given. It goes by the table as it stands, never by what is to come,
// so that the pace can't give the result away.

/** @import { Deal, Frame } from "../python/bridge.js" */
/** @typedef {"slow" | "normal" | "fast"} Speed */

/** The table changes less than three times a second. Fast gains its speed by its stride. */
export const SHORTEST_BEAT_MS = 335;

/** Milliseconds for each kind of flip, and how many quiet rounds share one beat. */
export const PACES = {
  hand: { quiet: 420, turnOver: 380, tense: 560, tie: 420, war: 2200, stride: 1 },
  slow: { quiet: 1500, turnOver: 500, tense: 2000, tie: 1800, war: 3800, stride: 1 },
  normal: { quiet: SHORTEST_BEAT_MS, turnOver: 80, tense: 560, tie: 520, war: 1750, stride: 1 },
  fast: { quiet: SHORTEST_BEAT_MS, turnOver: 0, tense: 400, tie: 400, war: 900, stride: 5 },
};

const FEW_CARDS = 2;
const LAST_ROUNDS = 5;
const TURN_OVERS_A_ROUND = 0.12;

/** @param {Frame} frame @param {Deal} deal */
export const isQuiet = (frame, deal) => kindOf(frame, deal) === "quiet";

/** @param {Frame} frame @param {Deal} deal @param {keyof typeof PACES} speed */
export function beatOf(frame, deal, speed) {
  const pace = PACES[speed];
  const turnsOver = frame.you.turnedOver || frame.computer.turnedOver;
  return pace[kindOf(frame, deal)] + (turnsOver ? pace.turnOver : 0);
}

/**
 * About how long Auto-play takes over a game, at the normal speed.
 * @param {number} rounds
 * @param {number} wars
 */
export function autoPlaySeconds(rounds, wars) {
  const { quiet, turnOver, tie, war } = PACES.normal;
  return (rounds * (quiet + turnOver * TURN_OVERS_A_ROUND) + wars * (tie - quiet + war)) / 1000;
}

/** @param {Frame} frame @param {Deal} deal */
function kindOf(frame, deal) {
  if (frame.battles > 1) return "war";
  if (frame.tie) return "tie";
  const isNearlyOut = Math.min(frame.you.count, frame.computer.count) <= FEW_CARDS;
  return isNearlyOut || deal.inForce.limit - frame.round < LAST_ROUNDS ? "tense" : "quiet";
}
