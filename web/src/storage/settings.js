// The device's preferences.

import { batch, signal } from "@preact/signals-core";
import { readLocal, writeLocal } from "./local.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  sound: true,
  speech: true,
  haptics: true,
  stopAtWars: false,
  shortcuts: true,
  /** The family's own mix, as last made in the rules panel. */
  rules: /** @type {import("../python/bridge.js").RuleChanges} */ ({}),
  player: "",
};
/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, string[]>} */
export const CHOICES = { theme: ["auto", "light", "dark"], speed: ["slow", "normal", "fast"] };

const stored = () => usable(readLocal("settings"));

/** A signal for each. @type {{[Name in keyof Settings]: ReadonlySignal<Settings[Name]>}} */
export const settings = /** @type {any} */ (
  Object.fromEntries(
    Object.entries({ ...DEFAULTS, ...stored() }).map(([name, value]) => [name, signal(value)]),
  )
);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  writeLocal("settings", changes);
  batch(() => {
    for (const [name, value] of Object.entries(changes)) Object(settings)[name].value = value;
  });
}

/** The preferences that were chosen on this device. */
export function chosenSettings() {
  const { player: _, ...chosen } = stored();
  return chosen;
}

/** Take a backup's preferences, except where this device has its own. @param {unknown} others */
export function adoptSettings(others) {
  const { player: _, ...adopted } = usable(Object(others));
  changeSettings({ ...adopted, ...chosenSettings() });
}

/** @param {Record<string, any>} values @returns {Partial<Settings>} */
function usable(values) {
  const fitting = Object.entries(DEFAULTS).filter(
    ([name, usual]) =>
      CHOICES[name]?.includes(values[name]) ?? values[name]?.constructor === usual.constructor,
  );
  return Object.fromEntries(fitting.map(([name]) => [name, values[name]]));
}
