// The numbers, faces and words around the cards. Words are set whole each time: a page translator
// replaces text nodes, so one that a script held on to would go stale.
//
// A function's `at` is when its change is to show, by the flip's script. With 0, it shows at once.

import { setData, setIcon, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { glide, move, SPRING } from "./motion.js";

/** @import { Frame, Side } from "../python/bridge.js" */
/** @import { Half, Table } from "./parts.js" */

const MOOD_ICONS = { tense: "flame", glad: "star", sad: "droplet" };
/** How a face moves, as its lift in percent and its tilt in degrees, beat by beat. */
const GESTURES = {
  tense: { lift: [0, -6, -6, -6, -6, 0], tilt: [0, -14, 12, -10, 6, 0] },
  glad: { lift: [0, -32, 0, -20, 0, 0], tilt: [0, -8, 0, 8, 0, 0] },
  sad: { lift: [0, 8, 10, 10, 6, 0], tilt: [0, 14, 20, 20, 12, 0] },
};

/**
 * The round's number doesn't tell who has won it, so it shows at once.
 * @param {Table} table
 * @param {import("../game/game.js").Scene} scene
 */
export function showRound(table, { frame, deal }) {
  const { round, roundsLeft, ending } = frame;
  const isCountingDown = roundsLeft !== undefined && !ending;
  setText(table.round, round);
  setText(table.roundsLeft, isCountingDown ? t("tally.left", { count: roundsLeft }) : "");
  if (deal.isShort) table.beads.style.setProperty("--left", String(roundsLeft));
}

/**
 * While a child is being asked, the counts leave out the cards on the table, or they would give the
 * answer away.
 * @param {Table} table
 * @param {Frame} frame
 */
export function showCardsInHand({ halves }, frame) {
  for (const { side, count } of Object.values(halves)) {
    roll(count, frame[side].deck + frame[side].won, 0);
  }
}

/**
 * The counts, who is ahead, and how the two faces take a war.
 * @param {Table} table
 * @param {Frame} frame
 * @param {number} turned When the deciding cards can be read.
 */
export function showScore(table, frame, turned) {
  const { you, computer, ending } = frame;
  // An ordinary round has no suspense to spoil, and each thing that moves adds to a tap's cost.
  const at = frame.tie || frame.battles > 1 ? turned : 0;
  roll(table.wars, frame.wars, at);
  const lead = (you.count - computer.count) / (you.count + computer.count);
  glide(table.pull, `translateX(${(lead || 0) * 42}%)`, at);
  for (const half of Object.values(table.halves)) {
    const { side } = half;
    const isAhead = side === "you" ? lead > 0 : lead < 0;
    const hasCrown = ending ? ending.winner === side : isAhead;
    roll(half.count, frame[side].count, at);
    glide(half.crown, `scale(${Number(hasCrown)})`, at);
    showMood(half, moodOf(frame, side), at);
  }
  showHeat(table, frame, at);
}

/**
 * The line between the cards. A war's stays in view until the next one comes.
 * @param {Table} table
 * @param {import("../words/table.js").Caption} line
 * @param {number} at
 */
export function showCaption({ caption, lastCaption }, { text, tone = "", cry = "" }, at) {
  if (caption.textContent === [cry, text].join(" ").trim()) return;
  const comesLater = at && text;
  if (comesLater && caption.dataset.tone === "war") {
    lastCaption.replaceChildren(...caption.childNodes);
    move(lastCaption, [at, "scale(1)"], [at, "scale(0)"]);
  }
  caption.textContent = cry ? ` ${text}` : text;
  if (cry) caption.prepend(Object.assign(document.createElement("b"), { textContent: cry }));
  caption.dataset.tone = tone;
  if (comesLater) move(caption, [at, "scale(1, 0)", SPRING], [at + 260, "scale(1, 1)"]);
}

/**
 * Say something to a screen reader.
 * @param {Table} table
 * @param {string} text
 */
export function announce({ announcer }, text) {
  announcer.textContent = text;
}

/**
 * Leave nothing of a game, for the next player's to be drawn on.
 * @param {Table} table
 */
export function clearScoreboard(table) {
  for (const counter of [table.round, table.wars]) setText(counter, 0);
  for (const words of [table.roundsLeft, table.caption, table.announcer]) setText(words, "");
  table.heat.style.opacity = "0";
  for (const { count, crown, mood } of Object.values(table.halves)) {
    setText(count, "");
    glide(crown, "scale(0)", 0);
    mood.dataset.mood = "";
  }
}

/**
 * A face has a mood only in a war.
 * @param {Frame} frame
 * @param {Side} side
 */
function moodOf({ tie, battles, winner }, side) {
  if (!tie && battles <= 1) return undefined;
  if (!winner) return "tense";
  return winner === side ? "glad" : "sad";
}

/**
 * @param {Half} half
 * @param {keyof typeof GESTURES | undefined} feeling
 * @param {number} at
 */
function showMood({ mood, portrait }, feeling, at) {
  setData(mood, "mood", feeling ?? "");
  if (!feeling) return;
  setIcon(mood, MOOD_ICONS[feeling]);
  move(mood, [at, "scale(0)", SPRING], [at + 260, "scale(1)"]);
  const { lift, tilt } = GESTURES[feeling];
  for (const [beat, percent] of lift.entries()) {
    move(portrait, [at + beat * 120, `translateY(${percent}%) rotate(${tilt[beat]}deg)`, "ease"]);
  }
}

/**
 * The table darkens round a war, and more with each further tie.
 * @param {Table} table
 * @param {Frame} frame
 * @param {number} at
 */
function showHeat({ heat }, { tie, ending, battles }, at) {
  const before = Number(heat.style.opacity);
  const after = tie && !ending ? Math.min(battles + 1, 5) / 5 : 0;
  heat.style.opacity = String(after);
  if (before || tie) move(heat, [at, before], [at + 300, after]);
}

/**
 * The new number is in the page at once, and rolls into view later.
 * @param {HTMLElement} counter
 * @param {number} value
 * @param {number} at
 */
function roll(counter, value, at) {
  if (counter.textContent === String(value)) return;
  const reel = /** @type {HTMLElement} */ (counter.parentElement);
  if (at) {
    setText(reel.children[0], counter.textContent);
    move(reel, [at, "translateY(100%)"], [at + 200, "translateY(0)"]);
  }
  counter.textContent = String(value);
}
