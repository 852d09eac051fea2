// What the slate says at each step of a flip.

import { t } from "../../words/i18n.js";
import { captionOf, compare, handOf, playedRank } from "../../words/table.js";
import { SIDES } from "../parts.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { Slate } from "./slate.js" */

/**
 * The first miss gives the way, and only the second gives the answer.
 * @param {Slate} slate
 */
export const isAnswerTold = ({ missed }) => missed.length > 1;

/**
 * What the slate says, and then what only a voice needs to add.
 * @param {Slate} slate
 */
export function wordsOn(slate) {
  const { scene, step, missed, miss, followsValue } = slate;
  const [one, other] = SIDES.map((side) => handOf(scene, side));
  if (step === "turning") return [""];
  if (isAnswerTold(slate)) return [answerTo(slate), t("little.again")];
  if (missed.length) return [wayTo(slate), t("little.again")];
  if (step === "solved") return [`${t("little.yes")} ${outcomeOf(slate)}`];

  const lead = miss ? "little.onceMore" : followsValue && "little.yes";
  const opening = lead ? t(lead) : "";
  if (step === "value") return [`${opening} ${t("little.value", { hand: one })}`.trim()];
  const asking = t(scene.deal.sign ? "little.side" : "little.card");
  return [`${opening} ${asking}`.trim(), t("little.choice", { one, other })];
}

/** @param {Slate} slate */
function wayTo({ scene, step, hint }) {
  if (!hint) return "";
  const way = t(`hint.${hint.strategy}`, hint.numbers);
  if (step === "value" || !scene.deal.kind.hasValue) return way;
  return t("little.theirs", { value: scene.frame.you.value, way });
}

/** @param {Slate} slate */
function answerTo({ scene, step }) {
  const { frame, deal } = scene;
  if (step === "value") return t("little.look", { fact: ownValue(scene) });
  if (!deal.kind.hasValue) return t("little.look", { fact: factOf(scene) });
  const [high, low] = ranked(scene).map((side) => handOf(scene, side).replaceAll(" ", "\u00a0"));
  const [most, least] = ranked(scene).map((side) => frame[side].value);
  return t(frame.winner ? "little.only" : "little.too", { high, low, most, least });
}

/**
 * A tie that is asked once more starts no war.
 * @param {Slate} slate
 */
function outcomeOf({ scene, miss }) {
  const fact = miss?.question === "value" || scene.frame.middle ? ownValue(scene) : factOf(scene);
  return miss ? fact : `${fact} ${captionOf(scene).cry ?? ""}`;
}

/**
 * "7 plus 8 is 15."
 * @param {Scene} scene
 */
const ownValue = (scene) =>
  t("little.is", { hand: handOf(scene, "you"), value: scene.frame.you.value });

/**
 * "7 is more than 4.", or for a court card, "King beats four."
 * @param {Scene} scene
 */
function factOf(scene) {
  const [high, low] = ranked(scene).map((side) => playedRank(scene, side));
  if (scene.frame.upset) return t("little.upset", { fact: compare(scene) });
  if (scene.deal.sign || !Number(high) || !Number(low)) return compare(scene);
  return high === low ? t("say.equal", { one: high, other: low }) : t("say.more", { high, low });
}

/**
 * The two sides, the winner first.
 * @param {Scene} scene
 */
const ranked = ({ frame }) => (frame.winner === "computer" ? [...SIDES].reverse() : SIDES);
