// A tap as small children make it.

/**
 * Browsers drop the click when a finger slides a little, or when two fingers drum. So a pointer
 * counts when it lifts, and a click counts only if it came from a key or a screen reader.
 * @param {HTMLElement} element @param {() => unknown} action
 */
export function onTap(element, action) {
  const pressed = new Set();
  let expectsClick = false;
  /** @param {PointerEvent} event */
  const release = (event) => {
    element.classList.remove("pressed");
    return pressed.delete(event.pointerId);
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed.add(event.pointerId);
    // Under a finger, `:active` comes with the click, and we cancel that click below.
    element.classList.add("pressed");
  });
  element.addEventListener("pointerleave", release);
  element.addEventListener("pointerup", (event) => {
    if (!release(event)) return;
    expectsClick = true;
    action();
  });
  // Spares the browser its pretend mouse events, and iOS its double-tap zoom.
  element.addEventListener("touchend", (event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    expectsClick = false;
  });
  element.addEventListener("keydown", () => {
    expectsClick = false;
  });
  element.addEventListener("click", (event) => {
    if (!expectsClick && event.detail <= 1) action();
    expectsClick = false;
  });
}
