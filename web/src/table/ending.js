// The card that says who won, why, and what the game was like.

import { html, nothing, render } from "lit-html";
import { definitions, find, icon, wantsStillness } from "../page/dom.js";
import { formatNumber, t } from "../words/i18n.js";
import { reasonFor, verdict } from "../words/table.js";

/** @import { Ending } from "../python/bridge.js" */
/** @import { Scene } from "../game/game.js" */
/** @typedef {Record<"playAgain" | "watchAgain" | "share", () => unknown>} EndingActions */

const FACTS = /** @type {const} */ (["rounds", "wars", "biggestWar", "leadChanges", "comeback"]);

/** @type {import("canvas-confetti").CreateTypes | undefined} */
let confetti;

/** @param {Scene} scene @param {Ending} ending @param {EndingActions} actions */
export function showEnding(scene, ending, actions) {
  const won = ending.winner === "you";
  /** @param {keyof EndingActions} name @param {string} iconName */
  const button = (name, iconName, kind = "") => html`
    <button class="button ${kind}" @click=${actions[name]}>
      ${icon(iconName)}${t(`action.${name}`)}
    </button>`;
  const view = html`
    <section class="ending" aria-labelledby="verdict">
      <div class="result" data-testid="result" data-winner=${ending.winner} data-reason=${ending.reason}>
        <span class="medal">${icon(won ? "trophy" : "bot")}</span>
        <h2 id="verdict" tabindex="-1">${verdict(ending)}</h2>
        <p>${reasonFor(ending)}</p>
      </div>
      <p class="award">${award(scene, ending)}</p>
      <div class="ending-actions">
        ${button("playAgain", "play", "primary")}
        ${button("watchAgain", "eye")} ${button("share", "share-2")}
      </div>
      ${definitions(
        "facts",
        FACTS.map((name) => [t(`story.${name}`), formatNumber(ending[name])]),
      )}
    </section>`;
  render(view, find("#ending"));
  find("#app").classList.add("ended");
}

export const isEnded = () => find("#app").classList.contains("ended");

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
  const colors = ["#ffd166", "#ff6b6b", "#7fdca4", "#8fd3ff"];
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
