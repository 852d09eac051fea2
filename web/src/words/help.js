// How to play, in sentences that are true of the rules in force.

import { t } from "./i18n.js";
import { percent } from "./rules.js";
import { indexOf, nameOfRank } from "./table.js";

/** @import { Ruleset, Typical } from "../python/bridge.js" */

/** Under a lower limit than Classic's, the limit is what a player should aim for. */
const CLASSIC_LIMIT = 1000;
/** Less of an edge than this can't be told from chance. */
const CLEAR_EDGE = 0.52;

/** @param {(string | false | undefined)[]} sentences */
const told = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {Ruleset} ruleset @param {Typical | undefined} typical @param {(typical: Typical) => string} timeOf */
export function helpFor(ruleset, typical, timeOf) {
  const { down, short, pickup, upset, limit, jokers, aces, turnover, seat } = ruleset.inForce;
  const ranks = ruleset.ranks.map((rank) => indexOf(nameOfRank(rank, ruleset)));
  const [low, high] = [ranks[0], ranks.at(jokers === "yes" ? -2 : -1)];
  const level = t(`help.level.${seat}`);
  const hasEdge = typical && seat === "first" && typical.wins > CLEAR_EDGE;
  const steps = {
    deal: t("help.deal", { count: ruleset.cards / 2 }),
    round: t("help.round"),
    ranks: told(
      t(`help.aces.${aces}`),
      jokers === "yes" && t("help.jokers"),
      upset === "yes" && t("help.upset", { low, high }),
      t("help.ranks"),
    ),
    war: down ? t("help.war", { count: down }) : t("help.war.none"),
    goal: limit < CLASSIC_LIMIT ? t("help.goal.limit", { count: limit }) : t("help.goal"),
  };
  const answers = {
    double: t("help.double"),
    short: told(t(`help.short.${short}`, { count: ruleset.warNeeds }), t("help.short.both"), level),
    pickup: told(t(`help.pile.${turnover}`), t(`help.pickup.${pickup}`)),
    limit: told(
      t("help.limit", { count: limit }),
      level,
      !!typical?.atLimit && t("help.limit.share", { share: percent(typical.atLimit) }),
    ),
    length: told(
      typical && t("help.length.typical", { rounds: typical.rounds, time: timeOf(typical) }),
      !ruleset.preset && t("help.length.custom"),
      t("help.length"),
    ),
    strategy: told(
      t("help.strategy"),
      hasEdge && t("help.strategy.edge", { share: percent(typical.wins) }),
    ),
    difficulty: t("help.difficulty"),
    points: seat === "first" ? t("help.points") : t("help.points.second"),
  };
  return { steps, ranks, answers };
}
