// The card that says who won, why, and what the game was like.

import { html, nothing, render } from "lit-html";
import { find, icon, wantsStillness } from "../dom.js";
import { formatNumber, t } from "../i18n.js";
import { reasonFor, verdict } from "../wording.js";

/** @import { Ending } from "../engine/types.js" */
/** @import { Scene } from "../game/controller.js" */
/** @typedef {Record<"playAgain" | "watchAgain" | "share", () => unknown>} EndingActions */

/** @type {import("canvas-confetti").CreateTypes | undefined} */
let confetti;

/** @param {Scene} scene @param {Ending} ending @param {EndingActions} actions */
export function showEnding(scene, ending, actions) {
  const won = ending.winner === "you";
  /** @type {[string, number][]} */
  const facts = [
    ["rounds", ending.rounds],
    ["wars", ending.wars],
    ["biggestWar", ending.biggestWar],
    ["leadChanges", ending.leadChanges],
    ["comeback", ending.comeback],
  ];
  const view = html`
    <section class="ending" aria-labelledby="verdict">
      <div class="result" data-testid="result" data-winner=${ending.winner} data-reason=${ending.reason}>
        <span class="medal">${icon(won ? "trophy" : "bot")}</span>
        <h2 id="verdict" tabindex="-1">${verdict(ending)}</h2>
        <p>${reasonFor(ending)}</p>
      </div>
      <p class="award">${award(scene, ending)}</p>
      <div class="ending-actions">
        <button class="button primary" @click=${actions.playAgain}>${icon("play")}${t("action.playAgain")}</button>
        <button class="button" @click=${actions.watchAgain}>${icon("eye")}${t("action.watchAgain")}</button>
        <button class="button" @click=${actions.share}>${icon("share-2")}${t("action.share")}</button>
      </div>
      <dl class="facts">
        ${facts.map(([name, value]) => html`<div><dt>${t(`story.${name}`)}</dt><dd>${formatNumber(value)}</dd></div>`)}
      </dl>
    </section>`;
  render(view, find("#ending"));
  find("#app").classList.add("ended");
}

export function hideEnding() {
  render(nothing, find("#ending"));
  find("#app").classList.remove("ended");
  confetti?.reset();
}

export async function celebrate() {
  if (wantsStillness()) return;
  const { default: library } = await import("canvas-confetti");
  // Its worker would be a blob: URL, which the content security policy forbids.
  const canvas = /** @type {HTMLCanvasElement} */ (find("#confetti"));
  confetti ??= library.create(canvas, { resize: true, useWorker: false });
  const colors = ["#ffd166", "#ff6b6b", "#fffdf6", "#8fd3ff"];
  for (const x of [0, 1]) {
    const angle = 65 + x * 50;
    confetti({
      particleCount: 60,
      spread: 60,
      startVelocity: 55,
      angle,
      colors,
      origin: { x, y: 0.85 },
    });
  }
}

/** @param {Scene} scene @param {Ending} ending */
function award({ save, deal }, ending) {
  if (!save) return nothing;
  if (ending.winner !== "you") return html`${icon("heart")}${t("end.comfort")}`;
  if (save.awarded) return html`${icon("star")}<b>${t("end.points", { count: save.awarded })}</b>`;
  return t(deal.preset ? "end.noNewPoints" : "end.customNoPoints");
}
