// The sheet that says who won, why, and what the game was like. The last round stays beside it.

import { create } from "canvas-confetti";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find, wantsStillness } from "../ui/dom.js";
import { icon } from "../ui/templates.js";
import { awardFor, rarityOf, reasonFor, storyOf, verdictOf } from "../words/ending.js";

/** @import { Verdict } from "../python/bridge.js" */
/** @import { Scene } from "../game/looking-back.js" */

const sheet = find("#ending");
/** @type {import("canvas-confetti").CreateTypes | undefined} */
let confetti;

export const isEnded = () => !sheet.hidden;

/** @param {Scene} scene @param {Verdict} ending */
export function showEnding({ opponent, save }, ending) {
  const award = save?.award;
  const { winner, reason, level } = ending;
  const loser = winner === "you" ? "computer" : "you";
  const result = html`
    <div class="result" data-testid="result" data-winner=${winner} data-reason=${reason}>
      <div class="verdict">
        <span class="avatar ${winner}">${icon("crown")}</span>
        ${level ? html`${icon("equal")}<span class="avatar ${loser}"></span>` : nothing}
        <h2 id="verdict" tabindex="-1">${verdictOf(ending, opponent)}</h2>
      </div>
      <p>${reasonFor(ending, opponent)}</p>
    </div>
    ${award ? html`<p class="award" data-reason=${award.reason}>${awardFor(award)}</p>` : nothing}`;
  const rarity = rarityOf(ending);
  const story = html`
    ${rarity ? html`<p class="rarity">${icon("sparkles")}${rarity}</p>` : nothing}
    <p class="facts">${storyOf(ending, opponent)}</p>`;
  // Made afresh, since a page translator may have replaced the text nodes that lit-html holds.
  render(keyed({}, result), find("#result"));
  render(keyed({}, story), find("#story"));
  sheet.dataset.winner = winner;
  sheet.hidden = false;
  find("#app").classList.add("ended");
}

export function hideEnding() {
  if (!isEnded()) return;
  const hadFocus = document.activeElement?.matches("#ending *, #little-again");
  render(nothing, find("#result"));
  sheet.hidden = true;
  find("#app").classList.remove("ended");
  confetti?.reset();
  if (hadFocus) find("#flip").focus();
}

export function celebrate() {
  if (wantsStillness()) return;
  // Its worker would be a blob: URL, which the content security policy forbids.
  const canvas = /** @type {HTMLCanvasElement} */ (find("#confetti"));
  confetti ??= create(canvas, { resize: true, useWorker: false });
  const colors = ["#ffc145", "#ff6b6b", "#7fdca4", "#fffdf6"];
  const burst = { particleCount: 60, spread: 60, startVelocity: 55, colors };
  for (const x of [0, 1]) confetti({ ...burst, angle: 65 + x * 50, origin: { x, y: 0.85 } });
}
