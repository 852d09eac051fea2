// The page's words. Each language is one folder in web/locales; docs/contributing.md has the format.

import { computed, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { FILES } from "../release.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  ru: "Русский",
};

/**
 * English is written into the page itself, so there are words even if no download succeeds.
 * @type {Catalogue}
 */
const ENGLISH = JSON.parse(document.getElementById("english")?.textContent ?? "");

const texts = signal({ language: "en", catalogue: ENGLISH });
export const language = computed(() => texts.value.language);
// Making an Intl object is slow, so these are made only when first used.
const numbers = computed(() => new Intl.NumberFormat(language.value, { useGrouping: false }));
const plurals = computed(() => new Intl.PluralRules(language.value));

/**
 * @param {string} choice A language's code, or "auto" for the browser's own.
 * @param {AbortSignal} signal
 */
export async function useLanguage(choice, signal) {
  const wishes = [choice, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const code = wishes.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
  if (code === language.peek()) return;
  const catalogue = code === "en" ? ENGLISH : await fetchCatalogue(code);
  if (!signal.aborted) texts.value = { language: code, catalogue };
}

/**
 * @param {string} code
 * @returns {Promise<Catalogue>}
 */
async function fetchCatalogue(code) {
  try {
    return await (await fetch(FILES.languages[code])).json();
  } catch {
    throw new Problem("language", { language: LANGUAGES[code] });
  }
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(ENGLISH, key);

/**
 * The text for a key. `values.count` picks the plural form. An effect that calls this follows the language.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const entry = texts.value.catalogue[key] ?? key;
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.value.select(Number(values.count))] ?? entry.other ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => spelled(values[name]));
}

/**
 * What to tell the player about anything thrown.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (error instanceof Problem) {
    const keys = [`error.${error.code}.${error.details.reason}`, `error.${error.code}`];
    const key = keys.find(hasText);
    if (key) return t(key, error.details);
  }
  const cause = error instanceof Error ? error.message.trim().split("\n").at(-1) : error;
  return t("error.unexpected", { cause });
}

/**
 * With no separators, as the counters on the table have none.
 * @param {number} value
 */
export const formatNumber = (value) =>
  Number.isInteger(value) ? String(value) : numbers.value.format(value);

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export const formatList = (items, type) =>
  new Intl.ListFormat(language.value, { type }).format(items);

/** @param {number} time */
export const formatTime = (time) =>
  new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" }).format(time);

/**
 * Such as "5 minutes ago".
 * @param {number} time
 */
export function formatAge(time) {
  const minutes = Math.max(0, Math.floor((Date.now() - time) / 60_000));
  const words = new Intl.RelativeTimeFormat(language.value, { numeric: "auto" });
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? words.format(-hours, "hour") : words.format(-Math.floor(hours / 24), "day");
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function spelled(value) {
  if (typeof value === "number") return formatNumber(value);
  if (Array.isArray(value)) return formatList(value.map(String), "disjunction");
  const { code, details } = Object(value);
  return code ? explain(new Problem(code, details)) : String(value);
}
