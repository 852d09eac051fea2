// A little player's ending: their answers first, whoever won the cards.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { game } from "../../game/current.js";
import { isLastGame, tally } from "../../game/tutor.js";
import { player } from "../../storage/players.js";
import { find } from "../../ui/dom.js";
import { icon, words } from "../../ui/templates.js";
import { verdictOf } from "../../words/ending.js";
import { t } from "../../words/i18n.js";
import { celebrate } from "../confetti.js";
import { announce } from "../scoreboard.js";
import { playSound } from "../sound.js";
import { onTap } from "../tap.js";
import { speak } from "./speech.js";

/** @import { Scene } from "../../game/looking-back.js" */

const MOST_STARS = 60;

/** The cards' verdict lies where Flip was, so a drumming finger presses nothing. @param {Scene} scene */
export function endingView(scene) {
  const { ending } = scene.frame;
  const [{ right, asked }, isLast, { name }] = [tally(scene), isLastGame(scene), player.value];
  const title = t(`cheer.${isLast ? "goodnight" : "done"}${name ? ".named" : ""}`, { name });
  const stars = Array.from({ length: Math.min(right, MOST_STARS) }, () => icon("star"));
  return html`<section class="cheer ${isLast ? "night" : ""}" aria-labelledby="cheer"
    data-testid="result" data-winner=${ending?.winner} data-reason=${ending?.reason}>
    <div class="hero you" aria-hidden="true"><i class="avatar"></i>${icon(isLast ? "moon" : "party-popper")}</div>
    <h2 id="cheer" tabindex="-1">${words(title)}</h2>
    <p class="score" ?hidden=${!asked}>${words(t("cheer.score", { right, asked }))} ${words(t("cheer.firstTry"))}</p>
    <p class="stars">${stars}</p>
    <button class="brass again" ?hidden=${isLast} ${ref(dealOnTap)}>${icon("rotate-ccw")}${words(t("action.playAgain"))}</button>
    <p class="cards-won"><i class="avatar ${ending?.winner}"></i>${words(ending && verdictOf(ending, scene.opponent))}</p>
  </section>`;
}

const playAgain = () => game.newGame().then(() => find("#flip").focus());
/** @param {Element} [button] */
const dealOnTap = (button) => button instanceof HTMLElement && onTap(button, playAgain);

/** @param {Scene} scene @param {boolean} isNews */
export function cheer(scene, isNews) {
  const [title, score] = [find("#cheer"), find(".cheer .score")];
  const spoken = `${title.textContent} ${score.hidden ? "" : score.textContent}`;
  title.focus();
  announce(`${spoken} ${find(".cards-won").textContent}`);
  if (!isNews) return;
  speak(spoken);
  if (isLastGame(scene)) return;
  playSound("win");
  celebrate();
}
