// How a game ended, in a child's words.

import { t } from "./i18n.js";
import { dailyName, scoreOf } from "./links.js";
import { nameOfOpponent } from "./table.js";

/** @import { Deal, Save, Verdict } from "../python/bridge.js" */

/**
 * @param {Verdict} ending
 * @param {string | null} opponent
 */
export const verdictOf = ({ winner, level }, opponent) =>
  t(`end.${winner}${level ? ".level" : ""}`, { name: nameOfOpponent(opponent) });

/**
 * @param {Verdict} ending
 * @param {string | null} opponent
 */
export function reasonFor({ cause, winner, level, cards, rounds, needed, loop }, opponent) {
  const name = nameOfOpponent(opponent);
  const most = Math.max(cards.you, cards.computer);
  const fewest = Math.min(cards.you, cards.computer);
  if (cause === "all_cards") return t(`end.all_cards.${winner}`, { name, count: most });
  if (cause === "one_card") return t(`end.one_card.${winner}`, { name });
  if (cause === "short" && fewest === 0) return t(`end.none.${winner}`, { name });
  if (cause === "short") return t(`end.short.${winner}`, { name, count: fewest, needed });
  const stop = t(`end.${cause}`, { count: rounds, round: loop });
  return `${stop} ${t(`end.${level ? "level" : "more"}.${winner}`, { name, most, fewest })}`;
}

/**
 * The points that were won, or why there were none. Against a friend, the score is told instead.
 * @param {Save} [save]
 */
export function awardFor(save) {
  // Release 1 stored only the points, as `awarded`.
  const { reason, points, score } = save?.award ?? { reason: "won", points: save?.awarded };
  const isWorthSaying = reason === "won" ? points : !score;
  if (!isWorthSaying) return "";
  return t(`award.${reason}`, { count: points });
}

/**
 * The score against a friend, or that it was the daily deal.
 * @param {Deal} deal
 * @param {Save} [save]
 */
export function occasionOf(deal, save) {
  const { score, streak = 0 } = save?.award ?? {};
  if (score) return scoreOf(score);
  if (!deal.day) return "";
  const days = streak > 1 ? [t("daily.streak", { count: streak })] : [];
  return [dailyName(deal.day), ...days].join(" · ");
}

/**
 * @param {Verdict} ending
 * @param {string | null} opponent
 */
export function momentOf({ moment, winner }, opponent) {
  if (!moment) return "";
  const { kind, round, cards } = moment;
  const key = kind === "lead" ? `moment.lead.${winner}` : `moment.${kind}`;
  return t(key, { round, count: cards, name: nameOfOpponent(opponent) });
}

/** @param {Verdict} ending */
export function factsOf({ biggestWar, leadChanges }) {
  const war = biggestWar ? t("story.biggestWar", { count: biggestWar }) : "";
  return `${war} ${t("story.leadChanges", { count: leadChanges })}`.trim();
}

/** @param {Verdict} ending */
export function rarityOf({ rarity }) {
  if (!rarity) return "";
  const { kind, count, oneIn } = rarity;
  const hasOwnName = kind === "chain" && count <= 3;
  return t(`rare.${kind}${hasOwnName ? `.${count}` : ""}`, { games: oneIn, count });
}
