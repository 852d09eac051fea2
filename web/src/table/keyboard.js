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
  // The page must still take it. Inside a frame, the keys would otherwise go to the page outside.
  table.addEventListener("pointerup", () => document.hasFocus() || window.focus());
}

/**
 * The one way in for the table's keys. Those of the browser, a panel or a field are left alone.
 * @param {import("../storage/settings.js").Settings} settings
 * @param {(key: string, isHeld: boolean) => boolean} use Gives whether it has a use for the key.
 * @param {AbortSignal} until
 */
export function onKey(settings, use, until) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!settings.shortcuts.value || hasModifier || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (document.activeElement?.matches(usersOf(key))) return;
    if (use(key, event.repeat)) event.preventDefault();
  }
  addEventListener("keydown", press, { signal: until });
}

/**
 * Only the keys of these actions do anything.
 * @param {import("../storage/settings.js").Settings} settings
 * @param {Partial<Actions>} actions
 * @param {AbortSignal} until
 */
export function bindKeys(settings, actions, until) {
  /** @type {Parameters<typeof onKey>[1]} */
  function use(key, isHeld) {
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    const action = shortcut && actions[shortcut.action];
    if (!isHeld || key.startsWith("Arrow")) action?.();
    return Boolean(action);
  }
  onKey(settings, use, until);
}

/**
 * The elements that have their own use for a key while they have the focus.
 * @param {string} key
 */
function usersOf(key) {
  if (key === " ") return "button, a, #gate *";
  if (key === "Enter") return "button:not(#flip), a, #gate *";
  return key.startsWith("Arrow") ? "input" : "#gate *";
}

/**
 * Two kinds of key go by their position: letters, on a keyboard that has no Latin ones, and the
 * top row, where a French keyboard gives digits only with Shift.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code = "", shiftKey }) {
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  if (key.length > 1) return key;
  const isOtherAlphabet = key > "~" && code.startsWith("Key");
  return (isOtherAlphabet ? code.slice(-1) : key).toLowerCase();
}
