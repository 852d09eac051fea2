// Keyboard shortcuts. The list in the menu is drawn from this table.

import { settings } from "../storage/settings.js";
import { find } from "../ui/dom.js";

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

/** @param {Actions} actions @param {() => boolean} isLittle Then only Flip has a key. */
export function bindKeyboard(actions, isLittle) {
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
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (!shortcut || (isLittle() && shortcut.label !== "action.flip")) return;
    event.preventDefault();
    if (!event.repeat || isArrow) shortcut.run(actions);
  });
}

/** On a keyboard without Latin letters, a key goes by its position. @param {KeyboardEvent} event */
function keyOf({ key = "", code }) {
  if (key.length > 1) return key;
  return (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
