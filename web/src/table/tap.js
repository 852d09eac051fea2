// A tap as small children make it.

import { FLIPS, isSimulated, isSoon } from "../ui/aim.js";
import { find } from "../ui/dom.js";

/** A longer press is a hand that rests on the screen. */
export const LONGEST_PRESS_MS = 1500;

/**
 * @param {() => unknown} flip
 * @param {AbortSignal} until
 */
export const bindFlip = (flip, until) => onTap(FLIPS, flip, until);

/**
 * Act on taps at any of the table's controls that fit a selector, even those that are drawn later.
 *
 * Browsers drop the click when a finger slides a little, or when two fingers drum. So a pointer
 * counts when it lifts, and a click counts only if it came from a key or a screen reader.
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} action
 * @param {AbortSignal} until
 */
export function onTap(selector, action, until, longestPressMs = Infinity) {
  /**
   * By the pointer's id.
   * @type {Map<number, {control: HTMLElement, since: number}>}
   */
  const presses = new Map();
  let liftedAt = -Infinity;
  /** @type {(event: Event) => HTMLElement | null} */
  const controlOf = ({ target }) => Object(target).closest(selector);
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => find("#app").addEventListener(type, listener, { signal: until });

  /** @param {PointerEvent} event */
  function release({ pointerId }) {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    press?.control.classList.remove("pressed");
    return press;
  }
  on("pointerdown", (event) => {
    const control = controlOf(event);
    if (!control || event.button !== 0 || isSimulated(event)) return;
    presses.set(event.pointerId, { control, since: event.timeStamp });
    // Under a finger, `:active` comes with the click, and we cancel that click below.
    control.classList.add("pressed");
  });
  on("pointerout", (event) => {
    if (!presses.get(event.pointerId)?.control.contains(event.relatedTarget)) release(event);
  });
  on("pointerup", (event) => {
    const press = release(event);
    if (!press) return;
    liftedAt = event.timeStamp;
    if (liftedAt - press.since <= longestPressMs) action(press.control);
  });
  // This stops the mouse events that a browser makes up after a touch, and iOS's double-tap zoom.
  on("touchend", (event) => {
    if (event.cancelable && controlOf(event)) event.preventDefault();
  });
  on("click", (event) => {
    const control = controlOf(event);
    const followsLift = event.detail > 0 && isSoon(liftedAt, event.timeStamp);
    if (control && !followsLift) action(control);
  });
}
