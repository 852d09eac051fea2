// The movements of one flip. The table is already in its final state beneath them, so finishing
// early is only a matter of dropping them.

import { wantsStillness } from "../page/dom.js";

/** @typedef {[at: number, transform: string, easing?: string]} Step `at` runs from 0 to 1. */

const GLIDE = "cubic-bezier(.3, .1, .2, 1)";

let length = 0;
/** @type {Animation[]} */
let animations = [];
/** @type {Map<ReturnType<typeof setTimeout>, (isOnTime: boolean) => unknown>} */
const cues = new Map();

/** Finish what is moving, and give the next movements this long. @param {number} milliseconds */
export function begin(milliseconds) {
  for (const animation of animations) animation.cancel();
  animations = [];
  for (const [timer, run] of cues) {
    clearTimeout(timer);
    cues.delete(timer);
    run(false);
  }
  length = wantsStillness() ? 0 : milliseconds;
}

/**
 * Every animation spans the whole flip and rests outside its steps, because each start or end of
 * one costs the page a frame. Transforms alone move, which the compositor does by itself.
 * @param {Element} element
 * @param {...Step} steps
 */
export function move(element, ...steps) {
  if (!length) return;
  const frames = steps.map(([offset, transform, easing = GLIDE]) => ({
    offset,
    transform,
    easing,
  }));
  const [first, last] = [frames[0], frames[frames.length - 1]];
  if (first.offset > 0) frames.unshift({ ...first, offset: 0 });
  if (last.offset < 1) frames.push({ ...last, offset: 1 });
  animations.push(element.animate(frames, length));
}

/**
 * Something that happens partway, or at once if the flip is cut short.
 * @param {number} at
 * @param {(isOnTime: boolean) => unknown} run
 */
export function cue(at, run) {
  if (at * length) after(at * length, run);
  else run(true);
}

/** A pause for the eye, which reduced motion keeps. @type {typeof cue} */
export function after(milliseconds, run) {
  const timer = setTimeout(() => {
    cues.delete(timer);
    run(true);
  }, milliseconds);
  cues.set(timer, run);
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
