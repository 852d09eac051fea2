// Keyboard shortcuts. The list in the menu is drawn from this table.

import { player } from "../storage/players.js";
import { settings } from "../storage/settings.js";
import { find } from "../ui/dom.js";

/** @typedef {typeof import("./actions.js").actions} Actions */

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

/** For a part of the table that is about to be hidden. @param {Element} part */
export function focusFlipFrom(part) {
  if (part.contains(document.activeElement)) find("#flip").focus();
}

/** For a little player, only Flip has a key. @param {Actions} actions */
export function bindKeyboard(actions) {
  // A clicked button doesn't take the focus, or Space would press it again instead of Flip.
  find("#app").addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!settings.shortcuts.value || hasModifier || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    const isArrow = key.startsWith("Arrow");
    const ownedBy = key === " " ? "button, a, #gate *" : isArrow ? "input" : "#gate *";
    if (document.activeElement?.matches(ownedBy)) return;
    const { action } = SHORTCUTS.find(({ keys }) => keys.includes(key)) ?? {};
    if (!action || (player.value.little && action !== "flip")) return;
    event.preventDefault();
    if (!event.repeat || isArrow) actions[action]();
  });
}

/** On a keyboard without Latin letters, a key goes by its position. @param {KeyboardEvent} event */
function keyOf({ key = "", code }) {
  if (key.length > 1) return key;
  return (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
