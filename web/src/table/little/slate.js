// The equal sign, and the slate by the cards: what is asked or explained, in words and as a picture.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { icon, words } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";
import { captionOf, compare, handOf, indexOf, playedRank } from "../../words/table.js";
import { SIDES } from "../sides.js";
import { pictureOf } from "./pictures.js";

/** @import { Scene } from "../../game/looking-back.js" */
/** @import { Turn } from "./little.js" */

/** Once the question is solved, the sign between the sides is the true one. */
const SIGN_ICONS = { you: "chevron-right", computer: "chevron-left" };

/** @param {Turn | undefined} turn @param {(button?: Element) => unknown} answerOnTap */
export function slateView(turn, answerOnTap) {
  const [told, added = ""] = turn ? wordsAt(turn) : [t("little.start")];
  const isAsked = turn?.step === "side";
  const winner = turn?.step === "solved" && turn.scene.frame.winner;
  const choices = (turn?.step === "value" && turn.question?.choices.map(String)) || [];
  const untried = (/** @type {string} */ given) => (turn?.missed.includes(given) ? "" : "open");
  return html`<button class="equal ${isAsked ? untried("equal") : winner || ""}" value="equal" ${ref(answerOnTap)}
    aria-label=${t("little.equal")} aria-disabled=${!isAsked}>${icon(winner ? SIGN_ICONS[winner] : "equal")}</button>
  <div class="slate">
    <p class="told" role="status">${words(told)} <span class="unseen">${words(added)}</span></p>
    <div class="drawing" aria-hidden="true" translate="no">${turn && drawingAt(turn)}</div>
    <div class="choices" translate="no">
      ${choices.map((each) => html`<button class=${untried(each)} value=${each} ${ref(answerOnTap)}>${each}</button>`)}
    </div>
  </div>`;
}

/** What the slate says, and then what only a voice needs to add. @param {Turn} turn */
export function wordsAt({ scene, step, missed, question }) {
  const [one, other] = SIDES.map((side) => handOf(scene, side));
  if (step === "turning") return [""];
  if (missed.length) return [helpWith(scene, step), t("little.again")];
  if (step === "value") return [t("little.value", { hand: one })];
  if (step === "solved") return [`${t("little.yes")} ${factOf(scene)} ${captionOf(scene)[2]}`];
  const asking = t(scene.deal.sign ? "little.side" : "little.card");
  // Before any miss, Python has been asked only for a value, which the child has now given.
  return [question ? `${t("little.yes")} ${asking}` : asking, t("little.choice", { one, other })];
}

/** "7 is more than 4.", or for a court card, "King beats four." @param {Scene} scene */
function factOf(scene) {
  const [high, low] = ranked(scene).map((side) => playedRank(scene, side));
  if (scene.frame.upset) return t("little.upset", { fact: compare(scene) });
  if (scene.deal.sign || !Number(high) || !Number(low)) return compare(scene);
  return high === low ? t("say.equal", { one: high, other: low }) : t("say.more", { high, low });
}

/** @param {Scene} scene @param {Turn["step"]} step */
function helpWith(scene, step) {
  const { frame, deal } = scene;
  const [one, other] = frame.you.numbers;
  if (step === "value") return t(`little.${deal.inForce.compare}`, { one, other });
  if (!deal.sign || deal.sign === "/") return t("little.look", { fact: factOf(scene) });
  const [high, low] = ranked(scene).map((side) => handOf(scene, side).replaceAll(" ", "\u00a0"));
  const [most, least] = ranked(scene).map((side) => frame[side].value);
  return t(frame.winner ? "little.only" : "little.too", { high, low, most, least });
}

/** @param {Scene} scene */
const ranked = ({ frame }) => (frame.winner === "computer" ? [...SIDES].reverse() : SIDES);

/** @param {Turn} turn */
function drawingAt({ scene, step, missed, question, typed }) {
  const { frame, deal } = scene;
  if (missed.length && question) return pictureOf(question.picture, frame, step === "value");
  const sum = html`${frame.you.numbers.join(` ${deal.sign} `)} = <b>${typed || "?"}</b>`;
  if (step === "value") return html`<p class="sum you"><i class="avatar"></i>${sum}</p>`;
  if (step !== "solved") return html`<i class="legend"></i>`;
  const [yours, theirs] = SIDES.map((side) => {
    const worth = deal.sign === "/" ? frame[side].numbers.join("/") : frame[side].value;
    return html`<b class=${side}>${deal.sign ? worth : indexOf(playedRank(scene, side))}</b>`;
  });
  const sign = frame.tie ? "=" : frame.winner === "you" ? ">" : "<";
  return html`<p class="sum">${icon("star")}${yours}${sign}${theirs}${frame.tie ? icon("swords") : ""}</p>`;
}
