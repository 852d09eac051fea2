// Whose deal it is, and what is said when it is passed on.

import { noonOn } from "../calendar.js";
import { language, t } from "./i18n.js";
import { rulePhrases, rulesName } from "./rules.js";

/** @import { Challenge, Deal, Ending, Match, Pictures } from "../python/bridge.js" */
/** @typedef {Pick<Deal, "houseRules" | "preset">} Rules */

/**
 * A preset's name, or else each house rule.
 * @param {Rules} deal
 */
export const rulesInFull = (deal) =>
  deal.preset ? rulesName(deal) : rulePhrases(deal.houseRules).join(" · ");

/** @param {string} day Such as "2027-03-28". */
export function dailyName(day) {
  const format = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "long" });
  return t("daily.dated", { date: format.format(noonOn(day)) });
}

/**
 * What the other side is called, or null for the computer.
 * @param {Pick<Challenge, "friend">} [challenge]
 */
export const friendOf = (challenge) =>
  challenge ? (challenge.friend ?? t("challenge.friend")) : null;

/**
 * Empty for a deal of the player's own.
 * @param {{challenge?: Pick<Challenge, "role" | "friend">, day?: string}} deal
 * @param {boolean} isByLink
 */
export function whoseDeal({ challenge, day }, isByLink) {
  if (challenge?.role === "sent") return t("arrival.yours");
  if (challenge?.friend) return t("arrival.from", { name: challenge.friend });
  if (challenge) return t("arrival.friend");
  if (day) return dailyName(day);
  return isByLink ? t("arrival.shared") : "";
}

/**
 * @param {Pictures} pictures
 * @param {Ending} ending
 */
export const withoutWinner = (pictures, { wars }) =>
  `${pictures.wars} ${t("count.wars", { count: wars })}`;

/**
 * @param {Pictures} pictures
 * @param {Ending} ending
 */
export const withWinner = (pictures, ending) => `${pictures.cards} ${outcomeOf(ending)}`;

/**
 * A match's latest result and its score, as this player would tell them.
 * @param {Match} match
 */
export const resultLines = ({ last, won, lost }) =>
  last ? [outcomeOf(last), t("rematch.score", { won, lost })] : [];

/**
 * "You 2 – 1 Ada"
 * @param {import("../python/bridge.js").Score} score
 */
export const scoreOf = ({ friend, won, lost }) =>
  t("end.score", { name: friendOf({ friend }), won, lost });

/** @param {Pick<Ending, "winner" | "rounds">} ending */
const outcomeOf = ({ winner, rounds }) => t(`share.${winner}`, { count: rounds });
