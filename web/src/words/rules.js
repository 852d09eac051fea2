// House rules, put into words.

import { t } from "./i18n.js";

/** @import { RuleChanges } from "../python/bridge.js" */

/** @param {{preset: string | null}} rules */
export const rulesName = ({ preset }) => t(`preset.${preset ?? "custom"}`);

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
