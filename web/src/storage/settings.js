// The device's preferences.

import { Signal } from "../page/signal.js";
import { readLocal, writeLocal } from "./local.js";

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  sound: true,
  speech: true,
  haptics: true,
  stopAtWars: false,
  shortcuts: true,
  /** Those last played by. */
  rules: /** @type {import("../python/bridge.js").RuleChanges} */ ({}),
  player: "",
};
/** @typedef {typeof DEFAULTS} Settings */

export const CHOICES = { theme: ["auto", "light", "dark"], speed: ["slow", "normal", "fast"] };

export const settingsChanged = new Signal();

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...usable(readLocal("settings")) };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  writeLocal("settings", changes);
  settingsChanged.emit();
}

/** @param {Settings["rules"]} played */
export function rememberRules({ seat: _, ...rules }) {
  if (JSON.stringify(rules) !== JSON.stringify(settings.rules)) changeSettings({ rules });
}

/** The preferences that were chosen on this device. */
export function chosenSettings() {
  const { player: _, ...chosen } = usable(readLocal("settings"));
  return chosen;
}

/** Take a backup's preferences, except where this device has its own. @param {unknown} others */
export function adoptSettings(others) {
  const { player: _, ...adopted } = usable(Object(others));
  changeSettings({ ...adopted, ...chosenSettings() });
}

/** @param {Record<string, any>} stored @returns {Partial<Settings>} */
function usable(stored) {
  /** @type {Record<string, unknown[] | undefined>} */
  const choices = CHOICES;
  const fitting = Object.entries(DEFAULTS).filter(
    ([name, usual]) =>
      choices[name]?.includes(stored[name]) ?? stored[name]?.constructor === usual.constructor,
  );
  return Object.fromEntries(fitting.map(([name]) => [name, stored[name]]));
}
