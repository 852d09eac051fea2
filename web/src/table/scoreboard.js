// The numbers, faces and words around the cards. Words are set whole each time: a page translator
// replaces text nodes, so one that a script held on to would go stale.

import { find, setIcon, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { glide, move, SPRING } from "./motion.js";
import { HALVES } from "./sides.js";

/** @import { Deal, Frame } from "../python/bridge.js" */

/** @param {string} name */
export const field = (name) => find(`[data-testid=${name}]`);
const [round, wars, left, beads] = [field("round"), field("wars"), find("#left"), find("#beads")];
const [caption, lastCaption] = [find("#caption"), find("#last-caption")];
const [pull, heat, announcer] = [find("#pull"), find("#heat"), find("#announcer")];

const MOOD_ICONS = { tense: "swords", glad: "star", sad: "droplet" };
/** How a face moves, as its lift in percent and its tilt in degrees, beat by beat. */
const GESTURES = {
  tense: { lift: [0, -6, -6, -6, -6, 0], tilt: [0, -14, 12, -10, 6, 0] },
  glad: { lift: [0, -32, 0, -20, 0, 0], tilt: [0, -8, 0, 8, 0, 0] },
  sad: { lift: [0, 8, 10, 10, 6, 0], tilt: [0, 14, 20, 20, 12, 0] },
};

/** What gives nothing away. @param {Frame} frame @param {Deal} deal */
export function showRound({ round: number, roundsLeft, ending }, deal) {
  setText(round, number);
  setText(left, roundsLeft === undefined || ending ? "" : t("tally.left", { count: roundsLeft }));
  if (deal.isShort) beads.style.setProperty("--left", String(roundsLeft));
}

/** The counts as they stand, or only of the cards in hand. @param {Frame} frame @param {number} at */
export function showCounts(frame, at, isInHand = false) {
  for (const { side, count } of Object.values(HALVES)) {
    const seat = frame[side];
    roll(count, isInHand ? seat.deck + seat.won : seat.count, at);
  }
}

/** Who is ahead, and how the two faces take a war. @param {Frame} frame @param {number} at */
export function showScore(frame, at) {
  roll(wars, frame.wars, at);
  showCounts(frame, at);
  const lead = (frame.you.count - frame.computer.count) / (frame.you.count + frame.computer.count);
  // A plain round's step is too small to give anything away, and each animation costs every frame.
  glide(pull, `translateX(${(lead || 0) * 42}%)`, frame.battles > 1 ? at : 0);
  for (const { side, crown, portrait, mood } of Object.values(HALVES)) {
    const isAhead = side === "you" ? lead > 0 : lead < 0;
    glide(crown, `scale(${Number(frame.ending ? frame.ending.winner === side : isAhead)})`, at);
    const feeling = frame.winner === side ? "glad" : frame.winner ? "sad" : "tense";
    mood.dataset.mood = frame.tie || frame.battles > 1 ? feeling : "";
    if (!mood.dataset.mood) continue;
    setIcon(mood, MOOD_ICONS[feeling]);
    move(mood, [at, "scale(0)", SPRING], [at + 260, "scale(1)"]);
    const { lift, tilt } = GESTURES[feeling];
    for (const [beat, percent] of lift.entries()) {
      move(portrait, [at + beat * 120, `translateY(${percent}%) rotate(${tilt[beat]}deg)`, "ease"]);
    }
  }

  const [before, now] = [Number(heat.style.opacity), Math.min(frame.battles + 1, 5) / 5];
  heat.style.opacity = String(frame.tie && !frame.ending ? now : 0);
  if (before || frame.tie) move(heat, [at, before], [at + 300, Number(heat.style.opacity)]);
}

/**
 * The line between the cards. The one before it stays until `at`.
 * @param {string} text @param {string} [tone] A side, or "war". @param {string} [cry] In large, before it.
 */
export function showCaption(text, tone = "", cry = "", at = 0) {
  if (caption.textContent === [cry, text].join(" ").trim()) return;
  if (at && text && caption.dataset.tone === "war") {
    lastCaption.replaceChildren(...caption.childNodes);
    move(lastCaption, [at, "scale(1)"], [at, "scale(0)"]);
  }
  const large = Object.assign(document.createElement("b"), { textContent: cry });
  caption.replaceChildren(...(cry ? [large, ` ${text}`] : text ? [text] : []));
  caption.dataset.tone = tone;
  if (at && text) move(caption, [at, "scale(1, 0)", SPRING], [at + 260, "scale(1, 1)"]);
}

/** For a screen reader. @param {string} text */
export function announce(text) {
  announcer.textContent = text;
}

/** The new number is in the page at once, and rolls into view at `at`. @param {HTMLElement} counter @param {number} value @param {number} at */
function roll(counter, value, at) {
  if (counter.textContent === String(value)) return;
  const reel = /** @type {HTMLElement} */ (counter.parentElement);
  if (at) {
    setText(reel.children[0], counter.textContent);
    move(reel, [at, "translateY(100%)"], [at + 200, "translateY(0)"]);
  }
  counter.textContent = String(value);
}
