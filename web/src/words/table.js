// What happens on the table, put into words.

import { t } from "./i18n.js";

/** @import { Ending, Frame, Side } from "../python/bridge.js" */

/** @param {Ending} ending */
export const verdict = ({ winner }) => t(`end.${winner}`);

/** @param {Ending} ending */
export function reasonFor({ reason, winner, rounds, cards }) {
  const who = cards.you === cards.computer ? "level" : winner;
  return t(`end.${reason}.${who}`, { count: rounds, you: cards.you, computer: cards.computer });
}

/** "War!", "Double war!" and so on, for the nth tie of a round. @param {number} ties */
export const warCry = (ties) => (ties <= 3 ? t(`war.${ties}`) : t("war.many", { count: ties }));

/** A flip, for a screen reader: "Your king beats a seven. 28 to 24." @param {Frame} frame */
export function narrate(frame) {
  if (frame.position === 0) return t("say.dealt", { count: frame.you.count });
  /** @param {Side} side */
  const rank = (side) => frame[side].laid.at(-1)?.card.slice(0, -1);
  if (!frame.winner) {
    const tie = t("say.tie", { pair: t(`card.pair.${rank("you")}`) });
    return `${tie} ${warCry(frame.battles)} ${t("war.stake", { count: frame.stake })}.`;
  }
  const cards =
    frame.winner === "you"
      ? { high: t(`card.yours.${rank("you")}`), low: t(`card.theirsBeaten.${rank("computer")}`) }
      : { high: t(`card.theirs.${rank("computer")}`), low: t(`card.yoursBeaten.${rank("you")}`) };
  const spoils = frame.battles > 1 ? [`${t(`war.${frame.winner}`, { count: frame.stake })}.`] : [];
  const score = t("say.score", { you: frame.you.count, computer: frame.computer.count });
  return [t("say.beats", cards), ...spoils, score].join(" ");
}
