// Keyboard shortcuts. The list in the menu is drawn from this table.

import { settings } from "../storage/settings.js";

/** @import { Actions } from "./actions.js" */

/** @type {{keys: string[], label: string, run: (actions: Actions) => unknown}[]} */
export const SHORTCUTS = [
  { keys: [" ", "f"], label: "action.flip", run: (actions) => actions.flip() },
  { keys: ["a"], label: "action.autoPlay", run: (actions) => actions.autoPlay() },
  { keys: ["v"], label: "settings.speed", run: (actions) => actions.nextSpeed() },
  { keys: ["w"], label: "action.nextWar", run: (actions) => actions.nextWar() },
  { keys: ["e"], label: "action.skip", run: (actions) => actions.skip() },
  { keys: ["ArrowLeft"], label: "action.stepBack", run: (actions) => actions.stepBack() },
  { keys: ["ArrowRight"], label: "action.stepForward", run: (actions) => actions.stepForward() },
  { keys: ["Escape"], label: "action.return", run: (actions) => actions.returnToGame() },
  { keys: ["n"], label: "action.newGame", run: (actions) => actions.newGame() },
  { keys: ["s"], label: "action.share", run: (actions) => actions.share() },
  { keys: ["m"], label: "settings.sound", run: (actions) => actions.toggleSound() },
  { keys: ["?"], label: "help.title", run: (actions) => actions.help() },
];

/** @param {Actions} actions */
export function bindKeyboard(actions) {
  addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!settings.shortcuts || hasModifier || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    const isArrow = key.startsWith("Arrow");
    const ownedByControl = key === " " ? "button, a" : isArrow ? "input" : null;
    if (ownedByControl && document.activeElement?.matches(ownedByControl)) return;
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || isArrow) shortcut.run(actions);
  });
}

/** On a keyboard without Latin letters, a key goes by its position. @param {KeyboardEvent} event */
function keyOf({ key = "", code }) {
  if (key.length > 1) return key;
  return (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
