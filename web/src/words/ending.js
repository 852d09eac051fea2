// How a game ended, in a child's words.

import { t } from "./i18n.js";
import { nameOfOpponent } from "./table.js";

/** @import { Verdict } from "../python/bridge.js" */

/** Less is only a round or two lost at the start. */
const LEAST_COMEBACK = 6;

/** @param {Verdict} ending @param {string | null} opponent */
export const verdictOf = ({ winner, level }, opponent) =>
  t(`end.${winner}${level ? ".level" : ""}`, { name: nameOfOpponent(opponent) });

/** @param {Verdict} ending @param {string | null} opponent */
export function reasonFor({ cause, winner, level, cards, rounds, needed, loop }, opponent) {
  const name = nameOfOpponent(opponent);
  const [most, fewest] = [Math.max(cards.you, cards.computer), Math.min(cards.you, cards.computer)];
  if (cause === "all_cards") return t(`end.all_cards.${winner}`, { name, count: most });
  if (cause === "short") return t(`end.short.${winner}`, { name, count: fewest, needed });
  const stop = t(`end.${cause}`, { count: rounds, round: loop });
  return `${stop} ${t(`end.${level ? "level" : "more"}.${winner}`, { name, most, fewest })}`;
}

/** @param {import("../python/bridge.js").Award} award */
export const awardFor = ({ reason, points }) => t(`award.${reason}`, { count: points });

/** The comeback is always the winner's. @param {Verdict} ending @param {string | null} opponent */
export function storyOf({ winner, comeback, biggestWar, leadChanges }, opponent) {
  const name = nameOfOpponent(opponent);
  const facts = [
    comeback >= LEAST_COMEBACK && t(`story.comeback.${winner}`, { name, count: comeback }),
    biggestWar && t("story.biggestWar", { count: biggestWar }),
    leadChanges && t("story.leadChanges", { count: leadChanges }),
  ];
  return facts.filter(Boolean).join(" ");
}

/** @param {Verdict} ending */
export function rarityOf({ rarity }) {
  if (!rarity) return "";
  const { kind, count, oneIn } = rarity;
  const hasOwnName = kind === "chain" && count <= 3;
  return t(`rare.${kind}${hasOwnName ? `.${count}` : ""}`, { games: oneIn, count });
}
