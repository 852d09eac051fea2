// How long each flip is given. It goes by the table as it stands, never by what is to come,
// so that the pace can't give the result away.

/** @import { Deal, Frame } from "../python/bridge.js" */
/** @typedef {"slow" | "normal" | "fast"} Speed */
/**
 * The timing of one flip's animation, in milliseconds from the tap.
 * @typedef {object} Script
 * @property {number} swept By when the last round's cards have all set off for the won pile.
 * @property {number} leaves When the first new card leaves its deck.
 * @property {number} downs How many cards each side lays face down.
 * @property {number} step The delay between one of those cards and the next.
 * @property {number} flight How long a card takes from its deck to its place.
 * @property {number} turns When the deciding cards start to turn. With 0, they turn as they fly.
 * @property {number} turned When they can be read.
 * @property {number} length
 */

/** The table changes less than three times a second. Fast gains its speed by its stride. */
export const SHORTEST_BEAT_MS = 335;

/** Milliseconds for each kind of flip. The `stride` is how many quiet rounds share one beat. */
export const PACES = {
  slow: { quiet: 1500, turnOver: 500, tense: 2000, tie: 1800, war: 4400, stride: 1 },
  normal: { quiet: SHORTEST_BEAT_MS, turnOver: 80, tense: 560, tie: 520, war: 1750, stride: 1 },
  fast: { quiet: SHORTEST_BEAT_MS, turnOver: 0, tense: 400, tie: 400, war: 900, stride: 5 },
};

const FEW_CARDS = 2;
const LAST_ROUNDS = 5;

const ROUND = { swept: 0, leaves: 0, downs: 0, step: 0, flight: 380, turns: 0 };
const WAR = { swept: 0, leaves: 300, step: 330, flight: 300 };
/** In a war, the deciding cards lie face down for this long. */
const SUSPENSE_MS = 520;
const TURN_MS = 280;

/**
 * For a beat too brief for the eye to follow a turn: the cards fly face up.
 * @type {Script}
 */
export const HURRIED = { ...ROUND, turned: 0, length: 520 };

/**
 * @param {Frame} frame
 * @param {Deal} deal
 * @param {Frame} [before] The frame whose cards are still on the table.
 * @returns {Script}
 */
export function scriptOf(frame, { inForce: { down } }, before) {
  if (frame.battles > 1) {
    const turns = WAR.leaves + down * WAR.step + WAR.flight + SUSPENSE_MS;
    const turned = turns + TURN_MS;
    const showsBuried = frame.winner && down;
    return { ...WAR, downs: down, turns, turned, length: turned + (showsBuried ? 1440 : 400) };
  }
  const followsWar = before && before.battles > 1;
  const pauseForPile = turnsOver(frame) ? 300 : 0;
  const leaves = followsWar ? 420 : pauseForPile;
  const swept = followsWar ? 360 : 0;
  return { ...ROUND, swept, leaves, turned: leaves + TURN_MS, length: leaves + 560 };
}

/**
 * @param {Frame} frame
 * @param {Deal} deal
 */
export const isQuiet = (frame, deal) => kindOf(frame, deal) === "quiet";

/**
 * How long Auto-play leaves a frame on the table.
 * @param {Frame} frame
 * @param {Deal} deal
 * @param {Speed} speed
 */
export function beatOf(frame, deal, speed) {
  const pace = PACES[speed];
  return pace[kindOf(frame, deal)] + (turnsOver(frame) ? pace.turnOver : 0);
}

/**
 * Whether a side's won pile has just become its deck.
 * @param {Frame} frame
 */
const turnsOver = ({ you, computer }) => you.turnedOver || computer.turnedOver;

/**
 * @param {Frame} frame
 * @param {Deal} deal
 */
function kindOf(frame, deal) {
  if (frame.battles > 1) return "war";
  if (frame.tie) return "tie";
  const isNearlyOut = Math.min(frame.you.count, frame.computer.count) <= FEW_CARDS;
  return isNearlyOut || deal.inForce.limit - frame.round < LAST_ROUNDS ? "tense" : "quiet";
}
