// A tap lands on what it was aimed at. People tap twice and children drum, and a control that comes
// up under such a finger would be pressed unseen. So while taps follow each other quickly in one
// place, they reach only the controls that lay there at the first of them.
//
// This is the one rule for the whole page. It knows a control by its element and its words. If a
// button keeps its words and takes on a new meaning, give it a new element, with lit's `keyed`.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Map<Element, string | null>} Controls Each one's words, by its element. */
/** @typedef {Point & {time: number, aimedAt: Controls}} Tap */

const PAUSE_MS = 600;
const NEAR_PX = 40;
const CONTROLS = "button:not([aria-disabled=true]), a, input, select, summary, label";
/** A flip can do no harm, and must never be kept waiting. */
export const FLIPS = "#flip, #your-deck";

export function keepTapsOnTarget() {
  /**
   * The recent taps, back to the last one that reached a control other than Flip.
   * @type {Tap[]}
   */
  let taps = [];
  let frame = 0;

  /**
   * @param {Point} point
   * @param {number} time
   */
  const tapBefore = (point, time) =>
    taps.findLast((tap) => isSoon(tap.time, time) && distance(tap, point) <= NEAR_PX);

  /**
   * @param {Element | null} control
   * @param {Point} point
   * @param {number} time
   */
  function isUnmeant(control, point, time) {
    const tap = tapBefore(point, time);
    return Boolean(control && tap && !isAmong(tap.aimedAt, control));
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (isSimulated(event)) {
      taps = [];
      return;
    }
    const { x, y, timeStamp: time } = event;
    const control = controlOf(event.target);
    const before = tapBefore(event, time);
    const isFlip = control?.matches(FLIPS);
    // Nothing lies beside Flip for a finger to mean, so its press is spared the search.
    const aimedAt = before?.aimedAt ?? (isFlip ? new Map() : controlsAround(event));
    if (control && (!before || isFlip)) aimedAt.set(control, control.textContent);
    // One finger may drum on Flip while another drums elsewhere, so Flip shows no fresh aim.
    const isFreshAim = control && !isFlip && isAmong(aimedAt, control);
    taps = isFreshAim ? [] : taps.filter((tap) => isSoon(tap.time, time));
    taps.push({ x, y, time, aimedAt });
    stopIfUnmeant(event);
  }

  /**
   * The pause is counted from when the finger lifts.
   * @param {PointerEvent} event
   */
  function lift(event) {
    const tap = taps.findLast((each) => distance(each, event) <= NEAR_PX);
    if (tap) tap.time = event.timeStamp;
    if (!controlOf(event.target)?.matches(FLIPS)) holdBack(performance.now() - event.timeStamp);
  }

  /** @param {MouseEvent} event */
  function stopIfUnmeant(event) {
    const isByKey = event.type === "click" && event.detail === 0;
    if (isByKey || !isUnmeant(controlOf(event.target), event, event.timeStamp)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /**
   * Until the pause, a control that has come up right under the finger doesn't answer the pointer
   * at all. So it doesn't light up for a mouse, and a script that drives the page waits for it.
   * @param {number} lateness How long the last lift waited for a busy page to hear of it.
   */
  function holdBack(lateness) {
    const now = performance.now() - lateness;
    for (const control of document.querySelectorAll(CONTROLS)) {
      const isHeld = !control.matches(FLIPS) && isUnmeant(controlOf(control), centre(control), now);
      control.toggleAttribute("data-held", isHeld);
    }
    cancelAnimationFrame(frame);
    if (!taps.some(({ time }) => isSoon(time, now))) return;
    frame = requestAnimationFrame(() => holdBack(lateness));
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("mousedown", stopIfUnmeant, true);
  addEventListener("click", stopIfUnmeant, true);
}

/**
 * @param {number} one
 * @param {number} other
 */
export const isSoon = (one, other) => Math.abs(other - one) < PAUSE_MS;

/**
 * Some screen readers send pointer events before their click. Those have no size and no pressure.
 * Safari's mouse has no pressure either, but it counts its clicks in `detail`.
 * @param {PointerEvent} event
 */
export const isSimulated = ({ width, pressure, detail }) => width <= 1 && !pressure && !detail;

/**
 * A field and its label are one control. A dialog's backdrop is one too, since a tap there closes it.
 * So is the number pad, or a quick finger would lose the third digit of a row.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  if (target.matches("dialog")) return target;
  return target.closest("label, .pad") ?? target.closest(`${CONTROLS}, ${FLIPS}`);
}

/**
 * The controls near a point. None is so small that it could hide between the eight places tried.
 * @param {Point} point
 */
function controlsAround({ x, y }) {
  /** @type {Controls} */
  const controls = new Map();
  for (let eighth = 0; eighth < 8; eighth++) {
    const angle = (eighth * Math.PI) / 4;
    const left = x + NEAR_PX * Math.cos(angle);
    const top = y + NEAR_PX * Math.sin(angle);
    const control = controlOf(document.elementFromPoint(left, top));
    if (control) controls.set(control, control.textContent);
  }
  return controls;
}

/**
 * @param {Controls} controls
 * @param {Element} control
 */
const isAmong = (controls, control) => controls.get(control) === control.textContent;

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
