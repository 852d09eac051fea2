// The page's words. Each language is one folder in web/locales; docs/languages.md has the format.

import { Problem } from "../page/problem.js";
import { FILES } from "../page/release.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  ru: "Русский",
};

/** It comes in the page, so that there are always words. @type {Catalogue} */
const ENGLISH = JSON.parse(document.getElementById("english")?.textContent ?? "");

let language = "en";
let wanted = "en";
let catalogue = ENGLISH;
/** @type {Intl.NumberFormat | undefined} */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;

export const currentLanguage = () => language;

/** @param {string} choice A language's code, or "auto" for the browser's own. */
export async function useLanguage(choice) {
  const wishes = [choice, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const code = wishes.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en";
  wanted = code;
  if (code === language) return;
  const texts = code === "en" ? ENGLISH : await fetchCatalogue(code);
  // A later choice outranks this one, whichever arrives first.
  if (code !== wanted) return;
  catalogue = texts;
  language = document.documentElement.lang = code;
  numbers = plurals = undefined;
}

/** @param {string} code @returns {Promise<Catalogue>} */
async function fetchCatalogue(code) {
  try {
    return await (await fetch(FILES.languages[code])).json();
  } catch {
    throw new Problem("language", { language: LANGUAGES[code] });
  }
}

/**
 * The text for a key. `values.count` picks the plural form.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const entry = catalogue[key] ?? key;
  const text =
    typeof entry === "string"
      ? entry
      : (entry[pluralOf(Number(values.count))] ?? entry.other ?? key);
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
    const key = keys.find((each) => each in catalogue);
    if (key) return t(key, error.details);
  }
  const cause = error instanceof Error ? error.message.trim().split("\n").at(-1) : error;
  return t("error.unexpected", { cause });
}

/** @param {number} value */
export function formatNumber(value) {
  // No separators, as the counters on the table have none. Intl is slow to wake, and rarely needed.
  if (Number.isInteger(value)) return String(value);
  numbers ??= new Intl.NumberFormat(language, { useGrouping: false });
  return numbers.format(value);
}

/** @param {string[]} items @param {Intl.ListFormatType} [type] */
export const formatList = (items, type) => new Intl.ListFormat(language, { type }).format(items);

/** @param {number} time */
export const formatTime = (time) =>
  new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" }).format(time);

/** Such as "5 minutes ago". @param {number} time */
export function formatAge(time) {
  const minutes = Math.max(0, Math.floor((Date.now() - time) / 60_000));
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? words.format(-hours, "hour") : words.format(-Math.floor(hours / 24), "day");
}

/** Put the current language into the elements of index.html that name a key. */
export function translatePage() {
  document.title = t("app.name");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}

/** @param {number} count */
function pluralOf(count) {
  plurals ??= new Intl.PluralRules(language);
  return plurals.select(count);
}

/** @param {unknown} value @returns {string} */
function spelled(value) {
  if (typeof value === "number") return formatNumber(value);
  if (Array.isArray(value)) return formatList(value.map(String), "disjunction");
  const { code, details } = Object(value);
  return code ? explain(new Problem(code, details)) : String(value);
}
