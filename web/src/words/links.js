// Whose deal it is, and what is said when it is passed on.

import { language, t } from "./i18n.js";
import { rulePhrases, rulesName } from "./rules.js";

/** @import { Deal, Ending, Pictures } from "../python/bridge.js" */
/** @typedef {Pick<Deal, "rules" | "preset">} Rules */

/** A preset's name, or else each house rule. @param {Rules} deal */
export function rulesInFull(deal) {
  const { seat: _, ...rules } = deal.rules;
  return deal.preset ? rulesName(deal) : rulePhrases(rules).join(" · ");
}

/** @param {string} day Such as "2027-03-28". */
export function dailyName(day) {
  const format = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "long" });
  return t("daily.dated", { date: format.format(new Date(`${day}T12:00`)) });
}

/** The sender has a friend's name, and the friend has the second seat. @param {Rules} deal @param {string | null} [opponent] */
export const isChallenge = (deal, opponent) => Boolean(opponent || deal.rules.seat);

/** @param {string | null | undefined} name */
export const challengeFrom = (name) => (name ? t("arrival.from", { name }) : t("arrival.friend"));

/** Empty for a deal of the player's own. @param {import("../game/looking-back.js").Scene} scene */
export function whoseDeal({ deal, opponent, save }) {
  const origin = save?.origin;
  if (opponent && origin === "fresh") return t("arrival.yours");
  if (isChallenge(deal, opponent)) return challengeFrom(opponent);
  if (deal.day) return dailyName(deal.day);
  return origin === "link" ? t("arrival.shared") : "";
}

/** @param {Pictures} pictures @param {Ending} ending */
export const withoutWinner = (pictures, { wars }) =>
  `${pictures.wars} ${t("count.wars", { count: wars })}`;

/** @param {Pictures} pictures @param {Ending} ending */
export const withWinner = (pictures, { winner, rounds }) =>
  `${pictures.cards} ${t(`share.${winner}`, { count: rounds })}`;

/**
 * The link comes last and alone, where no chat app can glue anything to it.
 * @param {unknown[]} lines Any that are empty are left out. @param {string} link
 */
export const message = (lines, link) => [...lines.filter(Boolean), link].join("\n");
