// How to play, in sentences that are true of the rules in force.

import { t } from "./i18n.js";
import { byHand, percent } from "./rules.js";
import { indexOf, nameOfRank } from "./table.js";

/** @import { Preset, Ruleset } from "../python/bridge.js" */

/** @param {(string | false | undefined)[]} sentences */
const told = (...sentences) => sentences.filter(Boolean).join(" ");

/**
 * @param {Ruleset} ruleset
 * @param {Preset} [typical] Its figures, if it is a preset.
 */
export function helpFor(ruleset, typical) {
  const { down, short, pickup, limit, turnover, seat, compare } = ruleset.inForce;
  const isPaired = compare !== "rank";
  const ranks = ruleset.ranks.map((rank) => indexOf(nameOfRank(rank, ruleset)));
  const level = t(`help.level.${seat}`);
  const war = isPaired ? "help.pairs.war" : "help.war";
  const running = isPaired ? `help.pairs.${short}` : `help.short.${short}`;
  const steps = {
    deal: t("help.deal", { count: ruleset.cards / 2 }),
    round: isPaired ? told(t("help.pairs"), t(`help.${compare}`)) : t("help.round"),
    ranks: aboutRanks(ruleset, ranks),
    war: down ? t(war, { count: down }) : t(`${war}.none`),
    goal: ruleset.isRace ? t("help.goal.limit", { count: limit }) : t("help.goal"),
  };
  const answers = {
    double: t("help.double"),
    short: told(t(running, { count: ruleset.warNeeds }), t("help.short.both"), level),
    pickup: told(t(`help.pile.${turnover}`), t(`help.pickup.${pickup}`)),
    limit: told(
      t("help.limit", { count: limit }),
      level,
      !!typical?.atLimit && t("help.limit.share", { share: percent(typical.atLimit) }),
    ),
    length: told(
      typical && t("help.length.typical", { rounds: typical.rounds, time: byHand(typical) }),
      t("help.length"),
    ),
    strategy: told(
      t("help.strategy"),
      typical?.hasEdge &&
        seat === "first" &&
        t("help.strategy.edge", { share: percent(typical.wins) }),
    ),
    difficulty: t("help.difficulty"),
    points: seat === "first" ? t("help.points") : t("help.points.second"),
  };
  return { steps, ranks, answers };
}

/**
 * @param {Ruleset} ruleset
 * @param {string[]} shown The ranks as the cards show them, rising.
 */
function aboutRanks({ ranks, inForce: { compare, aces, jokers, upset } }, shown) {
  const isPaired = compare !== "rank";
  const low = shown[0];
  const high = shown.at(jokers === "yes" ? -2 : -1);
  return told(
    t(isPaired && aces === "high" ? "help.pairs.ace" : `help.aces.${aces}`),
    isPaired && ranks.includes("J") && t("help.pairs.courts"),
    jokers === "yes" && t(isPaired ? "help.pairs.jokers" : "help.jokers"),
    !isPaired && upset === "yes" && t("help.upset", { low, high }),
    t("help.ranks"),
  );
}
