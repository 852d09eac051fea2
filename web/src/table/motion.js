// The movements of one flip. The table is already in its final state beneath them, so finishing
// early is only a matter of dropping them.

import { wantsStillness } from "../ui/dom.js";

/** @typedef {[at: number, transform: string, easing?: string]} Step `at` runs from 0 to 1. */
/** @typedef {(isOnTime: boolean) => unknown} Cue */

const GLIDE = "cubic-bezier(.3, .1, .2, 1)";

/** Chromium works on every frame near an animation's end, so each is dropped well before that. */
const SPARE_MS = 200;

let length = 0;
/** @type {Animation[]} */
const animations = [];
/**
 * Cues for the same moment share a timer, and so cost the page one frame between them.
 * @type {Map<number, {timer: ReturnType<typeof setTimeout>, cues: Cue[]}>}
 */
const moments = new Map();

/** Finish what is moving, and give the next movements this long. @param {number} milliseconds */
export function begin(milliseconds) {
  for (const moment of moments.keys()) reach(moment, false);
  length = wantsStillness() ? 0 : milliseconds;
  if (length) after(length, () => animations.splice(0).map((animation) => animation.cancel()));
}

/**
 * Every animation spans the whole flip and rests outside its steps, because each start or end of
 * one costs the page a frame. Transforms alone move, which the compositor does by itself.
 * @param {Element} element
 * @param {...Step} steps
 */
export function move(element, ...steps) {
  if (!length) return;
  const duration = length + SPARE_MS;
  const frames = steps.map(([at, transform, easing = GLIDE]) => {
    return { offset: (at * length) / duration, transform, easing };
  });
  const [first, last] = [frames[0], frames[frames.length - 1]];
  if (first.offset > 0) frames.unshift({ ...first, offset: 0 });
  animations.push(element.animate([...frames, { ...last, offset: 1 }], duration));
}

/**
 * Something that happens partway, or at once if the flip is cut short.
 * @param {number} at
 * @param {Cue} run
 */
export function cue(at, run) {
  if (at * length) after(at * length, run);
  else run(true);
}

/** A pause for the eye, which reduced motion keeps. @type {typeof cue} */
export function after(milliseconds, run) {
  const moment = moments.get(milliseconds) ?? {
    timer: setTimeout(reach, milliseconds, milliseconds, true),
    cues: [],
  };
  moment.cues.push(run);
  moments.set(milliseconds, moment);
}

/** @param {number} milliseconds @param {boolean} isOnTime */
function reach(milliseconds, isOnTime) {
  const moment = moments.get(milliseconds);
  moments.delete(milliseconds);
  clearTimeout(moment?.timer);
  for (const run of moment?.cues ?? []) run(isOnTime);
}

/**
 * The transform that lays an element over another place.
 * @param {DOMRect} own
 * @param {DOMRect} place
 * @param {number} [width] 0 for a card seen edge on.
 * @param {number} [height]
 */
export function over(own, place, width = 1, height = 1) {
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  const scale = place.width / own.width || 0;
  return `translate(${x}px, ${y}px) scale(${scale * width}, ${scale * height})`;
}
