// A tap as small children make it.

import { find } from "../ui/dom.js";

/**
 * @param {() => unknown} flip
 * @param {AbortSignal} until
 */
export function bindFlip(flip, until) {
  onTap(find("#flip"), flip, until);
  onTap(find("#your-deck"), flip, until);
}

/**
 * Browsers drop the click when a finger slides a little, or when two fingers drum. So a pointer
 * counts when it lifts, and a click counts only if it came from a key or a screen reader.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 * @param {AbortSignal} [until]
 */
export function onTap(element, action, until) {
  const pressed = new Set();
  /** A lift has been counted, so the click that follows it must not be. */
  let expectsClick = false;
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => element.addEventListener(type, listener, { signal: until });

  /** @param {PointerEvent} event */
  function release(event) {
    element.classList.remove("pressed");
    return pressed.delete(event.pointerId);
  }
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.add(event.pointerId);
    // Under a finger, `:active` comes with the click, and we cancel that click below.
    element.classList.add("pressed");
  });
  on("pointerleave", release);
  on("pointerup", (event) => {
    if (!release(event)) return;
    expectsClick = true;
    action();
  });
  // This stops the mouse events that a browser makes up after a touch, and iOS's double-tap zoom.
  on("touchend", (event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    expectsClick = false;
  });
  on("keydown", () => {
    expectsClick = false;
  });
  on("click", (event) => {
    if (!expectsClick && event.detail <= 1) action();
    expectsClick = false;
  });
}
