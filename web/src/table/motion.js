// A flip's movements. The page is written once, as it will end up, and the compositor plays the way
// there. So no picture can corrupt a game, and finishing early is only dropping the animations.

import { wantsStillness } from "../ui/dom.js";

/** @typedef {[milliseconds: number, transformOrOpacity: string | number, easing?: string]} Step */

const GLIDE = "cubic-bezier(.3, .1, .2, 1)";
export const SPRING = "cubic-bezier(.2, 1.5, .5, 1)";
/**
 * Each start or end of an animation wakes the main thread. So all of a flip's animations start
 * together, wait at their last step, and are cancelled together this long after the longest.
 */
const REST_MS = 150;
/** When a tap is expected they are cancelled sooner, since they would slow its press. */
const BEFORE_TAP_MS = 20;
/** They would wait for this long, in case the page is too busy to cancel them on time. */
const WAIT_MS = 1000;

/** @type {Map<HTMLElement, Step[]>} */
const planned = new Map();
/** @type {Animation[]} */
let playing = [];
let timer = 0;

/**
 * Add to an element's path. Before its first step it waits there.
 * @param {HTMLElement} element
 * @param {...Step} steps
 */
export function move(element, ...steps) {
  planned.set(element, [...(planned.get(element) ?? []), ...steps]);
}

/**
 * Give an element a new transform. It glides there from the time `at`, or jumps if that is 0.
 * @param {HTMLElement} element
 * @param {string} transform
 * @param {number} at
 */
export function glide(element, transform, at) {
  const before = element.style.transform;
  element.style.transform = transform;
  if (at && before !== element.style.transform) move(element, [at, before], [at + 240, transform]);
}

/**
 * Finish what is moving, and play what has been planned.
 * @param {number} tempo Scales every time; 0 is still.
 * @param {() => void} [onRest] Readies the table for a tap, if all comes to rest before one.
 */
export function play(tempo, onRest) {
  finish();
  const paths = tempo && !wantsStillness() ? [...planned] : [];
  planned.clear();
  if (!paths.length) return;
  const end = tempo * Math.max(...paths.map(([, steps]) => steps[steps.length - 1][0]));
  const duration = end + WAIT_MS;
  const startTime = document.timeline.currentTime;
  playing = paths.map(([element, steps]) => {
    const frames = steps.map(([at, value, easing = GLIDE]) => {
      const property = typeof value === "number" ? "opacity" : "transform";
      return { offset: (at * tempo) / duration, [property]: value, easing };
    });
    const rests = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
    // If we set no start time, the compositor picks one, and telling us of it costs a frame.
    return Object.assign(element.animate(rests, duration), { startTime });
  });
  const rest = onRest ? BEFORE_TAP_MS : REST_MS;
  timer = window.setTimeout(() => {
    finish();
    onRest?.();
  }, end + rest);
}

function finish() {
  clearTimeout(timer);
  for (const animation of playing.splice(0)) animation.cancel();
}
