// The sign between the sides, and the slate by the cards: what is asked or explained, in words and
// as a picture, with the number pad or the button for "the same".

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon, words } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";
import { indexOf, numbersOf, playedRank, SIGNS, written } from "../../words/table.js";
import { SIDES } from "../parts.js";
import { pictureOf } from "./pictures.js";
import { isAnswerTold, wordsOn } from "./wording.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { FirstTry, Hint, Miss } from "../../python/bridge.js" */
/**
 * What the slate shows of one flip.
 * @typedef {object} Slate
 * @property {Scene} scene
 * @property {"turning" | "value" | "side" | "solved" | "ended"} step
 * @property {Miss["question"]} [question] The one that is coming, is open, or was just solved.
 * @property {FirstTry["given"][]} missed The wrong answers at this step.
 * @property {string} typed The digits of a value so far.
 * @property {Hint} [hint] It is fetched from Python after the first miss.
 * @property {boolean} [followsValue] The child has just given their own value.
 * @property {Miss} [miss] The game is over, and this is being asked once more.
 */

const PAD = ["1", "2", "3", "4", "5", "erase", "6", "7", "8", "9", "0", "enter"];
/** @type {Record<string, string>} */
const KEY_ICONS = { erase: "delete", enter: "check" };

/**
 * @param {Slate | undefined} slate There is none before the first flip.
 * @param {string} opening What is said until then.
 */
export function slateView(slate, opening) {
  const [told, added = ""] = slate ? wordsOn(slate) : [opening];
  return html`
    <b class="between" aria-hidden="true" translate="no">${slate && signBetween(slate)}</b>
    <div class="slate ${slate?.missed.length ? "explains" : ""}">
      <p class="told" role="status">${words(told)} <span class="unseen">${words(added)}</span></p>
      <div class="drawing" aria-hidden="true" translate="no">${slate && drawingOn(slate)}</div>
      ${slate?.step === "value" ? padView(slate) : nothing}
      ${slate?.step === "side" ? sameButton(slate) : nothing}
    </div>`;
}

/**
 * A question mark, until the true sign can be shown. After an upset, no sign would be true. With
 * chosen numbers, the one in the middle lies there instead.
 * @param {Slate} slate
 */
function signBetween({ scene: { frame, deal }, step, question }) {
  if (frame.middle) {
    return keyed(
      frame.position,
      html`<i class="middle-card"><b>${frame.middle}</b>${deal.kind.sign}</i>`,
    );
  }
  if (question === "value") return "";
  if (step !== "solved") return "?";
  return frame.upset
    ? ""
    : html`<span class=${frame.tie ? "" : "unequal"}>${SIGNS[frame.winner ?? "equal"]}</span>`;
}

/**
 * The digits have no equals sign before them, since they may be wrong.
 * @param {Slate} slate
 */
function padView({ typed }) {
  /** @param {string} key */
  const button = (key) =>
    key in KEY_ICONS
      ? html`<button value=${key} aria-label=${t(`pad.${key}`)}>${icon(KEY_ICONS[key])}</button>`
      : html`<button value=${key}>${key}</button>`;
  return html`
    <output class="typed" translate="no">${typed}</output>
    <div class="pad" role="group" aria-label=${t("pad.title")} translate="no">${PAD.map(button)}</div>`;
}

/** @param {Slate} slate */
const sameButton = ({ missed }) => html`
  <button class="same ${missed.includes("equal") ? "" : "open"}" value="equal">
    ${icon("equal")}${words(t("little.same"))}
  </button>`;

/** @param {Slate} slate */
function drawingOn(slate) {
  const { scene, step, question, hint } = slate;
  const { frame, deal } = scene;
  if (hint) {
    const owner = step === "value" ? "you" : "computer";
    return pictureOf(hint.picture, { owner, winner: frame.winner, isTold: isAnswerTold(slate) });
  }
  const own = html`<i class="avatar"></i>${written(numbersOf(frame, "you"), deal)}`;
  const ownValue = html`${own} = <b>${frame.you.value}</b>`;
  if (step === "value") return html`<p class="sum you">${own}</p>`;
  if (step === "side" && slate.followsValue) return html`<p class="sum you">${ownValue}</p>`;
  if (step !== "solved") return nothing;
  const war = frame.tie && !slate.miss ? icon("flame") : nothing;
  if (question === "value" || frame.middle)
    return html`<p class="sum you">${icon("star")}${ownValue}${war}</p>`;
  return html`<p class="sum">${icon("star")}${frame.upset ? nothing : comparison(scene)}${war}</p>`;
}

/**
 * "12 < 17", with each side in its colour.
 * @param {Scene} scene
 */
function comparison(scene) {
  const { frame, deal } = scene;
  const [yours, theirs] = SIDES.map((side) => {
    const worth = deal.kind.hasValue ? frame[side].value : written(frame[side].numbers, deal);
    return html`<b class=${side}>${deal.sign ? worth : indexOf(playedRank(scene, side))}</b>`;
  });
  return html`${yours}${SIGNS[frame.winner ?? "equal"]}${theirs}`;
}
