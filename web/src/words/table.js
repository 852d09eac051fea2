// What happens on the table, put into words.

import { t } from "./i18n.js";

/** @import { Deal, Frame, Ruleset, Side } from "../python/bridge.js" */
/** @import { Scene } from "../game/looking-back.js" */

/** An ace that counts as 1 is shown and said as one. @param {string} rank @param {Ruleset} rules */
export const nameOfRank = (rank, rules) =>
  rank === "A" && rules.inForce.aces === "low" ? "1" : rank;

/** @param {string} card Such as "10H". @param {Deal} deal */
export const rankOf = (card, deal) => nameOfRank(card.slice(0, -1), deal);

/** @param {Scene} scene @param {Side} side */
export const playedRank = ({ frame, deal }, side) =>
  rankOf(frame[side].laid.at(-1)?.card ?? "", deal);

/** What a card's corner shows: each language has its own letters. @param {string} rank */
export const indexOf = (rank) => (Number(rank) ? rank : t(`index.${rank}`));

/** The other side, to start a sentence. @param {string | null} opponent */
export const nameOfOpponent = (opponent) => opponent ?? t("side.theComputer");

/** "Double war! 10 cards at stake". @param {number} ties @param {Frame} frame */
export function stakes(ties, { stake }) {
  const cry = ties <= 3 ? t(`war.${ties}`) : t("war.many", { count: ties });
  return `${cry} ${t("war.stake", { count: stake })}`;
}

/** "Nine beats four." or "Two nines." @param {Scene} scene */
export function compare(scene) {
  const { winner } = scene.frame;
  if (!winner) return `${t(`rank.${playedRank(scene, "you")}.pair`)}.`;
  const loser = winner === "you" ? "computer" : "you";
  return t("say.beats", {
    high: t(`rank.${playedRank(scene, winner)}`),
    low: t(`rank.${playedRank(scene, loser)}.beaten`),
  });
}

/** The line between the cards, and whose colour it takes. @param {Scene} scene @returns {[string, string?]} */
export function captionOf(scene) {
  const { frame, motion, mode } = scene;
  if (frame.tie) return [stakes(frame.battles, frame), "war"];
  if (frame.winner && frame.battles > 1) return [spoils(scene), frame.winner];
  if (frame.winner && frame.upset) return [compare(scene), frame.winner];
  const isStoppedShort = motion === "jump" && mode !== "past" && !frame.canSkipToWar;
  return [isStoppedShort && frame.position && !frame.ending ? t("table.lastFlip") : ""];
}

/** A flip, for a screen reader: "King beats seven. You take 2 cards. 28 to 24." @param {Scene} scene */
export function narrate(scene) {
  const { frame } = scene;
  if (frame.position === 0) return t("say.dealt", { count: frame.you.count });
  if (frame.tie) return `${compare(scene)} ${stakes(frame.battles, frame)}.`;
  const score = t("say.score", { you: frame.you.count, computer: frame.computer.count });
  return `${compare(scene)} ${spoils(scene)}. ${score}`;
}

/** @param {Scene} scene */
const spoils = ({ frame, opponent }) =>
  t(`war.${frame.winner}`, { count: frame.stake, name: nameOfOpponent(opponent) });
