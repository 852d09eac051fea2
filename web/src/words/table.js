// What happens on the table, put into words.

import { t } from "./i18n.js";
import { friendOf } from "./links.js";

/** @import { Deal, Frame, Ruleset, Side } from "../python/bridge.js" */
/** @import { Scene } from "../game/game.js" */
/**
 * The line between the cards. Its `tone` is a side or "war", and a `cry` comes first, in large type.
 * @typedef {{text: string, tone?: string, cry?: string}} Caption
 */

/** The sign that is true with the child's side on its left, by the answer that is right. */
export const SIGNS = { you: ">", computer: "<", equal: "=" };

/**
 * An ace that counts as 1 is shown and said as one.
 * @param {string} rank
 * @param {Ruleset} rules
 */
export const nameOfRank = (rank, rules) =>
  rank === "A" && rules.inForce.aces === "low" ? "1" : rank;

/**
 * @param {string} card Such as "10H".
 * @param {Deal} deal
 */
export const rankOf = (card, deal) => nameOfRank(card.slice(0, -1), deal);

/**
 * @param {Scene} scene
 * @param {Side} side
 */
export const playedRank = ({ frame, deal }, side) =>
  rankOf(frame[side].laid.at(-1)?.card ?? "", deal);

/**
 * What a card's corner shows: each language has its own letters.
 * @param {string} rank
 */
export const indexOf = (rank) => (/^\d/.test(rank) ? rank : t(`index.${rank}`));

/**
 * The other side, to start a sentence.
 * @param {string | null} opponent
 */
export const nameOfOpponent = (opponent) => opponent ?? t("side.theComputer");

/**
 * "Three", "3 plus 6" or "seven eighths".
 * @param {Scene} scene
 * @param {Side} side
 */
export function handOf(scene, side) {
  const { frame, deal } = scene;
  if (!deal.kind.sign) return t(`rank.${playedRank(scene, side)}`);
  return spokenHand(numbersOf(frame, side), deal);
}

/**
 * What a side has to work with: any number in the middle, and then its own cards.
 * @param {Frame} frame
 * @param {Side} side
 */
export const numbersOf = (frame, side) =>
  frame.middle ? [frame.middle, ...frame[side].numbers] : frame[side].numbers;

/**
 * @param {number[]} numbers Those of a side's two cards.
 * @param {Ruleset} rules
 */
export function spokenHand([one, other], { kind }) {
  if (!kind.isFraction) return t(`hand.${kind.compare}`, { one, other });
  return `${t(`top.${one}`)} ${t(`bottom.${other}`, { count: one })}`;
}

/**
 * "K", "3 + 6" or "7/8". In a sum, a court card is written as the number that it counts for.
 * @param {(number | string)[]} ranks
 * @param {Ruleset} rules
 */
export function written(ranks, { kind: { sign, isFraction } }) {
  if (!sign) return indexOf(String(ranks[0]));
  return ranks.join(isFraction ? sign : ` ${sign} `);
}

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * "Nine beats four.", "Two nines." or "9 is more than 4."
 * @param {Scene} scene
 */
export function compare(scene) {
  const { frame, deal } = scene;
  const { winner } = frame;
  const loser = winner === "you" ? "computer" : "you";
  if (deal.kind.sign) {
    /** @param {Side} side */
    const worth = (side) => (deal.kind.hasValue ? frame[side].value : handOf(scene, side));
    if (!winner) return sentence(t("say.equal", { one: worth("you"), other: worth("computer") }));
    return sentence(t("say.more", { high: worth(winner), low: worth(loser) }));
  }
  if (!winner) return `${t(`rank.${playedRank(scene, "you")}.pair`)}.`;
  const low = t(`rank.${playedRank(scene, loser)}.beaten`);
  return t("say.beats", { high: handOf(scene, winner), low });
}

/**
 * @param {Scene} scene
 * @returns {Caption}
 */
export function captionOf(scene) {
  const { frame, latest } = scene;
  if (frame.tie) return { text: stakeOf(frame), tone: "war", cry: cryOf(frame) };
  if (frame.winner && frame.battles > 1) return { text: spoils(scene), tone: frame.winner };
  if (frame.winner && frame.upset) return { text: compare(scene), tone: frame.winner };
  return { text: frame === latest ? "" : t("notice.past", { round: frame.round }) };
}

/**
 * A flip, for a screen reader: "King beats seven. You take 2 cards. 28 to 24."
 * @param {Scene} scene
 */
export function narrate(scene) {
  const { frame, deal } = scene;
  if (frame.position === 0) return t("say.dealt", { count: frame.you.count });
  const hands = /** @type {const} */ (["you", "computer"]).map((side) => {
    const values = { hand: handOf(scene, side), name: nameOfOpponent(friendOf(deal.challenge)) };
    return deal.kind.sign && t(`say.hand.${side}`, values);
  });
  const score = t("say.score", { you: frame.you.count, computer: frame.computer.count });
  const outcome = frame.tie ? `${cryOf(frame)} ${stakeOf(frame)}.` : `${spoils(scene)}. ${score}`;
  return [...hands, compare(scene), outcome].join(" ").trim();
}

/** @param {Frame} frame */
const cryOf = ({ battles: count }) => (count <= 3 ? t(`war.${count}`) : t("war.many", { count }));

/** @param {Frame} frame */
const stakeOf = ({ stake }) => t("war.stake", { count: stake });

/** @param {Scene} scene */
const spoils = ({ frame, deal }) =>
  t(`war.${frame.winner}`, { count: frame.stake, name: nameOfOpponent(friendOf(deal.challenge)) });
