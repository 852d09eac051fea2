// The equal sign, and the slate by the cards: what is asked or explained, in words and as a picture.

import { html } from "lit-html";
import { icon, words } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";
import { captionOf, compare, handOf, indexOf, playedRank } from "../../words/table.js";
import { SIDES } from "../parts.js";
import { pictureOf } from "./pictures.js";

/** @import { Scene } from "../../game/game.js" */
/**
 * What the slate shows of one flip.
 * @typedef {object} Slate
 * @property {Scene} scene
 * @property {"turning" | "value" | "side" | "solved" | "ended"} step
 * @property {string[]} missed The wrong answers at this step.
 * @property {string} [typed] The digits of a value so far.
 * @property {import("../../python/bridge.js").FlipQuestion} [question] Python's choices and
 *   picture. They are fetched only when a value is asked, or after a miss.
 */

/** Once the question is solved, the sign between the sides is the true one. */
const SIGN_ICONS = { you: "chevron-right", computer: "chevron-left" };
const SIGNS = { you: ">", computer: "<", equal: "=" };

/** @param {Slate | undefined} slate There is none before the first flip. */
export function slateView(slate) {
  const [told, added = ""] = slate ? wordsOn(slate) : [t("little.start")];
  const isAsked = slate?.step === "side";
  const winner = slate?.step === "solved" && slate.scene.frame.winner;
  const choices = (slate?.step === "value" && slate.question?.choices.map(String)) || [];
  /** @param {string} given */
  const untried = (given) => (slate?.missed.includes(given) ? "" : "open");
  /** @param {string} value */
  const choice = (value) => html`<button class=${untried(value)} value=${value}>${value}</button>`;
  return html`<button class="equal ${isAsked ? untried("equal") : winner || ""}" value="equal"
    aria-label=${t("little.equal")} aria-disabled=${!isAsked}>${icon(winner ? SIGN_ICONS[winner] : "equal")}</button>
  <div class="slate">
    <p class="told" role="status">${words(told)} <span class="unseen">${words(added)}</span></p>
    <div class="drawing" aria-hidden="true" translate="no">${slate && drawingOn(slate)}</div>
    <div class="choices" translate="no">${choices.map(choice)}</div>
  </div>`;
}

/**
 * What the slate says, and then what only a voice needs to add.
 * @param {Slate} slate
 */
export function wordsOn({ scene, step, missed, question }) {
  const [one, other] = SIDES.map((side) => handOf(scene, side));
  if (step === "turning") return [""];
  if (missed.length) return [helpWith(scene, step), t("little.again")];
  if (step === "value") return [t("little.value", { hand: one })];
  if (step === "solved") {
    return [`${t("little.yes")} ${factOf(scene)} ${captionOf(scene).cry ?? ""}`];
  }
  const asking = t(scene.deal.sign ? "little.side" : "little.card");
  // With no miss yet, a `question` means that a value was asked, and has just been given rightly.
  return [question ? `${t("little.yes")} ${asking}` : asking, t("little.choice", { one, other })];
}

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
 * @param {Scene} scene
 * @param {Slate["step"]} step
 */
function helpWith(scene, step) {
  const { frame, deal } = scene;
  const [one, other] = frame.you.numbers;
  if (step === "value") return t(`little.${deal.inForce.compare}`, { one, other });
  if (!deal.sign || deal.sign === "/") return t("little.look", { fact: factOf(scene) });
  const [high, low] = ranked(scene).map((side) => handOf(scene, side).replaceAll(" ", "\u00a0"));
  const [most, least] = ranked(scene).map((side) => frame[side].value);
  return t(frame.winner ? "little.only" : "little.too", { high, low, most, least });
}

/**
 * The two sides, the winner first.
 * @param {Scene} scene
 */
const ranked = ({ frame }) => (frame.winner === "computer" ? [...SIDES].reverse() : SIDES);

/** @param {Slate} slate */
function drawingOn({ scene, step, missed, question, typed }) {
  const { frame, deal } = scene;
  if (missed.length && question) return pictureOf(question.picture, frame, step === "value");
  const sum = html`${frame.you.numbers.join(` ${deal.sign} `)} = <b>${typed || "?"}</b>`;
  if (step === "value") return html`<p class="sum you"><i class="avatar"></i>${sum}</p>`;
  if (step !== "solved") return html`<i class="legend"></i>`;
  const [yours, theirs] = SIDES.map((side) => {
    const worth = deal.sign === "/" ? frame[side].numbers.join("/") : frame[side].value;
    return html`<b class=${side}>${deal.sign ? worth : indexOf(playedRank(scene, side))}</b>`;
  });
  const sign = SIGNS[frame.right.side];
  return html`<p class="sum">${icon("star")}${yours}${sign}${theirs}${frame.tie ? icon("swords") : ""}</p>`;
}
