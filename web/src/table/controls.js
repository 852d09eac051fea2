// Binds the buttons to the actions, and keeps them showing the present state.

import { find, setIcon, setText } from "../page/dom.js";
import { settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";

const SPEED_ICONS = { slow: "turtle", normal: "footprints", fast: "rabbit" };

/** @param {import("./table.js").TableNeeds} needs @param {import("./actions.js").Actions} actions */
export function bindControls({ game, autoPlay }, actions) {
  const buttons = {
    "#menu": actions.menu,
    "#new-game": actions.newGame,
    "#share": actions.share,
    "#quick-game": actions.quickGame,
    "#how-to-play": actions.help,
    "#step-back": actions.stepBack,
    "#step-forward": actions.stepForward,
    "#auto-play": actions.autoPlay,
    "#speed": actions.nextSpeed,
    "#next-war": actions.nextWar,
    "#skip": actions.skip,
  };
  for (const [selector, action] of Object.entries(buttons)) {
    find(selector).addEventListener("click", () => action());
  }
  onTap(find("#flip"), actions.flip);
  onTap(find("#your-deck"), actions.flip);
  const slider = /** @type {HTMLInputElement} */ (find("#scrubber"));
  slider.addEventListener("input", () => actions.lookAt(slider.valueAsNumber));

  autoPlay.changed.listen(() => {
    find("#auto-play").setAttribute("aria-pressed", String(autoPlay.isOn));
    setIcon(find("#auto-play"), autoPlay.isOn ? "pause" : "play");
  });
  game.shown.listen(({ latest, mode }) => {
    const isFresh = latest.position === 0 && mode === "live";
    find("#offer").hidden = !isFresh;
    find("#timeline").hidden = isFresh;
  });
}

export function showSpeed() {
  const button = find("#speed");
  const name = t(`speed.${settings.speed}`);
  setIcon(button, SPEED_ICONS[settings.speed]);
  setText(find("span", button), name);
  button.setAttribute("aria-label", `${t("settings.speed")}: ${name}`);
}

/**
 * Browsers drop the click when a finger slides a little, or when two fingers drum. So a pointer
 * counts when it lifts, and a click counts only if it came from a key or a screen reader.
 * @param {HTMLElement} element @param {() => unknown} action
 */
function onTap(element, action) {
  const pressed = new Set();
  let expectsClick = false;
  /** @param {PointerEvent} event */
  const release = (event) => {
    element.classList.remove("pressed");
    return pressed.delete(event.pointerId);
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || element.matches(":disabled")) return;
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
