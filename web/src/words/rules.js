// House rules, put into words.

import { t } from "./i18n.js";

/** @import { RuleChanges } from "../python/bridge.js" */

/** @param {{preset: string | null}} rules */
export const rulesName = ({ preset }) => t(`preset.${preset ?? "custom"}`);

/** @param {string} kind */
export const kindName = (kind) => t(`preset.${kind}`);

/**
 * The numbers in "times=3,4,8".
 * @param {string} [chosen]
 */
export const numbersIn = (chosen) => chosen?.match(/\d+/g)?.map(Number) ?? [];

/**
 * "× 3, 4, 8", or nothing.
 * @param {{sign: string}} kind
 * @param {string} [chosen]
 */
export const chosenInWords = ({ sign }, chosen) =>
  chosen ? `${sign}\u00a0${numbersIn(chosen).join(", ")}` : "";

/**
 * "Products", or with chosen numbers, "Products × 3, 4, 8".
 * @param {{kind: {name: string, sign: string}, chosen?: string}} deal
 */
export const lessonName = ({ kind, chosen }) =>
  `${kindName(kind.name)} ${chosenInWords(kind, chosen)}`.trim();

/**
 * One rule's value, as a phrase.
 * @param {string} rule
 * @param {string | number} value
 */
export const rulePhrase = (rule, value) =>
  typeof value === "number" ? t(`rule.${rule}.n`, { count: value }) : t(`rule.${rule}.${value}`);

/** @param {RuleChanges} rules */
export const rulePhrases = (rules) =>
  Object.entries(rules).map(([rule, value]) => rulePhrase(rule, value));

/**
 * How long such a game takes when it is flipped by hand.
 * @param {{minutes: number}} typical
 */
export const byHand = ({ minutes }) => t("rules.minutes", { minutes });

/**
 * A share that is not quite none or all is never rounded to "0%" or "100%".
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.005) return `< ${t("odds.percent", { count: 1 })}`;
  if (share < 1 && share >= 0.995) return `> ${t("odds.percent", { count: 99 })}`;
  return t("odds.percent", { count: Math.round(share * 100) });
}
