// The device's preferences.

import { batch, signal } from "@preact/signals-core";
import { readLocal, writeLocal } from "./local.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  sound: true,
  /** Whether the cards are said aloud to a child for whom nobody has chosen. */
  speech: true,
  haptics: true,
  stopAtWars: false,
  shortcuts: true,
  /** The family's own mix, as last made in the rules panel. */
  rules: /** @type {import("../python/bridge.js").RuleChanges} */ ({}),
};
/** @typedef {typeof DEFAULTS} Values */
/** @typedef {ReturnType<typeof openSettings>} Settings */

/** @type {Record<string, string[]>} */
export const CHOICES = { theme: ["auto", "light", "dark"], speed: ["slow", "normal", "fast"] };

/** A signal for each preference, and the ways to change them. */
export function openSettings() {
  const chosen = () => usable(readLocal("settings"));
  const entries = Object.entries({ ...DEFAULTS, ...chosen() });
  /** @type {any} */
  const signals = Object.fromEntries(entries.map(([name, value]) => [name, signal(value)]));

  /** @param {Partial<Values>} changes */
  function change(changes) {
    writeLocal("settings", changes);
    batch(() => {
      for (const [name, value] of Object.entries(changes)) signals[name].value = value;
    });
  }

  return {
    .../** @type {{[Name in keyof Values]: ReadonlySignal<Values[Name]>}} */ (signals),
    change,
    /** The preferences that were chosen on this device, without the defaults. */
    chosen,
    /**
     * Take a backup's preferences, except where this device has its own.
     * @param {unknown} others
     */
    adopt: (others) => change({ ...usable(Object(others)), ...chosen() }),
  };
}

/**
 * The values that this release knows, and that are of the right kind.
 * @param {Record<string, any>} values
 * @returns {Partial<Values>}
 */
function usable(values) {
  const fitting = Object.entries(DEFAULTS).filter(
    ([name, usual]) =>
      CHOICES[name]?.includes(values[name]) ?? values[name]?.constructor === usual.constructor,
  );
  return Object.fromEntries(fitting.map(([name]) => [name, values[name]]));
}

/**
 * Those of a backup's preferences that this release can't use, if there are any.
 * @param {unknown} values
 */
export function unusableIn(values) {
  const known = usable(Object(values));
  const others = Object.entries(Object(values)).filter(([name]) => !(name in known));
  return others.length ? Object.fromEntries(others) : undefined;
}
