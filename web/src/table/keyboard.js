// Keyboard shortcuts. The list in the menu is drawn from this table.

import { find } from "../ui/dom.js";

/** @import { Actions } from "./actions.js" */

/** @type {{keys: string[], label: string, action: keyof Actions}[]} */
export const SHORTCUTS = [
  { keys: [" ", "f"], label: "action.flip", action: "flip" },
  { keys: ["a"], label: "action.autoPlay", action: "autoPlay" },
  { keys: ["v"], label: "settings.speed", action: "nextSpeed" },
  { keys: ["w"], label: "action.nextWar", action: "nextWar" },
  { keys: ["e"], label: "action.skip", action: "skip" },
  { keys: ["ArrowLeft"], label: "action.stepBack", action: "stepBack" },
  { keys: ["ArrowRight"], label: "action.stepForward", action: "stepForward" },
  { keys: ["Escape"], label: "action.return", action: "returnToGame" },
  { keys: ["n"], label: "action.newGame", action: "newGame" },
  { keys: ["s"], label: "action.share", action: "share" },
  { keys: ["m"], label: "settings.sound", action: "toggleSound" },
  { keys: ["?"], label: "help.title", action: "help" },
];

/**
 * If the focus is in a part of the table that is about to be hidden, move it to Flip.
 * @param {Element} part
 */
export function focusFlipFrom(part) {
  if (part.contains(document.activeElement)) find("#flip").focus();
}

/**
 * A clicked button doesn't take the focus, or Space would press it again instead of Flip.
 * @param {HTMLElement} table
 */
export function keepFocusOffButtons(table) {
  table.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

/**
 * Only the keys of these actions do anything.
 * @param {import("../storage/settings.js").Settings} settings
 * @param {Partial<Actions>} actions
 * @param {AbortSignal} until
 */
export function bindKeys(settings, actions, until) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!settings.shortcuts.value || hasModifier || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    const action = shortcut && actions[shortcut.action];
    if (!action || document.activeElement?.matches(usersOf(key))) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) action();
  }
  addEventListener("keydown", press, { signal: until });
}

/**
 * The elements that have their own use for a key while they have the focus.
 * @param {string} key
 */
function usersOf(key) {
  if (key === " ") return "button, a, #gate *";
  return key.startsWith("Arrow") ? "input" : "#gate *";
}

/**
 * On a keyboard without Latin letters, a key goes by its position.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code }) {
  if (key.length > 1) return key;
  const isOtherAlphabet = key > "~" && code.startsWith("Key");
  return (isOtherAlphabet ? code.slice(3) : key).toLowerCase();
}
