// Python takes seconds to read a first visit's link. These say what can be seen of one at a glance,
// so that the table needn't wait. Python's reading always has the last word.

import { FILES } from "../release.js";
import { hasText } from "../words/i18n.js";

/** Apps that pass a link on may have escaped its "=" as "%3D", "%253D" or "=3D". */
const CLASS_KEY = /(?<![a-z])(little(=(3d)?|%(25)*3d)(yes|value)|(times|plus)(=|%(25)*3d))/i;
/** A small part of what the ledger's rule for names allows. Other names wait for Python. */
const PLAIN_NAME = /^[\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\d '-]{0,23}$/u;

/** @param {string} address */
export const looksLikeClassLink = (address) => CLASS_KEY.test(address);

/**
 * The rules and the challenge of a plain link, or nothing if it names no deal.
 * @param {string} fragment
 */
export function glanceAt(fragment) {
  const { seed, vs, match, seat, little, ...keys } = Object.fromEntries(
    new URLSearchParams(fragment.slice(1)),
  );
  if (!seed) return undefined;
  const changes = Object.entries(keys)
    .map(([rule, value]) => [rule, /^\d{1,5}$/.test(value) ? Number(value) : value])
    .filter(([rule, value]) => hasText(`rule.${rule}.${Number.isInteger(value) ? "n" : value}`));
  const friend = vs?.match(PLAIN_NAME)?.[0] ?? null;
  return {
    preset: FILES.presets[String(new URLSearchParams(keys))] ?? null,
    houseRules: Object.fromEntries(changes),
    challenge: seat === "second" ? { role: /** @type {const} */ ("received"), friend } : undefined,
  };
}
