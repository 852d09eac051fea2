// Preferences. They are in localStorage, which can be read before the first paint.

import { STORAGE_NAME } from "../page/release.js";
import { Signal } from "../page/signal.js";
import { isObject } from "./shapes.js";

const VERSION = 1;
const KEY = `${STORAGE_NAME}:settings`;

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  speed: /** @type {import("../game/pace.js").Speed} */ ("normal"),
  sound: true,
  haptics: true,
  stopAtWars: false,
  shortcuts: true,
  rules: /** @type {import("../python/bridge.js").RuleChanges} */ ({}),
  player: "",
};
/** @typedef {typeof DEFAULTS} Settings */

export const CHOICES = { theme: ["auto", "light", "dark"], speed: ["slow", "normal", "fast"] };

export const settingsChanged = new Signal();

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...usable(read()) };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  try {
    // On top of what is stored, which keeps another tab's changes and a newer release's keys.
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...read(), ...changes }));
  } catch {
    // They last as long as the tab. The database reports blocked or full storage.
  }
  settingsChanged.emit();
}

/** The preferences that were chosen on this device. */
export function chosenSettings() {
  const { player: _, ...chosen } = usable(read());
  return chosen;
}

/** Take a backup's preferences, except where this device has its own. @param {unknown} others */
export function adoptSettings(others) {
  const { player: _, ...adopted } = usable(isObject(others) ? others : {});
  changeSettings({ ...adopted, ...chosenSettings() });
}

/** @returns {Record<string, unknown>} */
function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isObject(stored) ? stored : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} stored @returns {Partial<Settings>} */
function usable(stored) {
  /** @type {Record<string, unknown[] | undefined>} */
  const choices = CHOICES;
  const fitting = Object.entries(DEFAULTS).filter(([name, usual]) => {
    const value = stored[name];
    const isSameKind = typeof value === typeof usual && isObject(value) === isObject(usual);
    return choices[name]?.includes(value) ?? isSameKind;
  });
  return Object.fromEntries(fitting.map(([name]) => [name, stored[name]]));
}
