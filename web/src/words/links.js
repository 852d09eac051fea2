// Whose deal it is, and what is said when it is passed on.

import { language, t } from "./i18n.js";
import { rulePhrases, rulesName } from "./rules.js";

/** @import { Scene } from "../game/looking-back.js" */
/** @import { Challenge, Deal, Ending, Pictures } from "../python/bridge.js" */
/** @typedef {Pick<Deal, "houseRules" | "preset">} Rules */

/** A preset's name, or else each house rule. @param {Rules} deal */
export const rulesInFull = (deal) =>
  deal.preset ? rulesName(deal) : rulePhrases(deal.houseRules).join(" · ");

/** @param {string} day Such as "2027-03-28". */
export function dailyName(day) {
  const format = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "long" });
  return t("daily.dated", { date: format.format(new Date(`${day}T12:00`)) });
}

/** What the other side is called, or null for the computer. @param {Pick<Challenge, "friend"> | null} challenge */
export const friendOf = (challenge) => challenge && (challenge.friend ?? t("challenge.friend"));

/** @param {string | null | undefined} name */
export const challengeFrom = (name) => (name ? t("arrival.from", { name }) : t("arrival.friend"));

/** Empty for a deal of the player's own. @param {Scene} scene */
export function whoseDeal({ deal, challenge, save }) {
  if (challenge)
    return challenge.role === "sent" ? t("arrival.yours") : challengeFrom(challenge.friend);
  if (deal.day) return dailyName(deal.day);
  return save?.origin === "link" ? t("arrival.shared") : "";
}

/** @param {Pictures} pictures @param {Ending} ending */
export const withoutWinner = (pictures, { wars }) =>
  `${pictures.wars} ${t("count.wars", { count: wars })}`;

/** @param {Pictures} pictures @param {Ending} ending */
export const withWinner = (pictures, ending) => `${pictures.cards} ${outcomeOf(ending)}`;

/** A challenge's result and the running score, as its player would tell them. @param {Scene} scene */
export function resultLines({ latest, save }) {
  const score = save?.award?.score;
  if (!latest.ending) return [];
  return [outcomeOf(latest.ending), ...(score ? [t("rematch.score", { ...score })] : [])];
}

/** @param {Ending} ending */
const outcomeOf = ({ winner, rounds }) => t(`share.${winner}`, { count: rounds });
