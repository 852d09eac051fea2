// A little player's ending: their answers first, whoever won the cards. Or else their goodnight.

import { html, nothing } from "lit-html";
import { find } from "../../ui/dom.js";
import { icon, words } from "../../ui/templates.js";
import { verdictOf } from "../../words/ending.js";
import { t } from "../../words/i18n.js";
import { friendOf } from "../../words/links.js";
import { celebrate } from "../confetti.js";
import { announce } from "../scoreboard.js";

/** @import { Child, Session } from "../../game/session.js" */

const MOST_STARS = 60;

/**
 * In a new tab, a goodnight has no game to report.
 * @param {Session} session
 * @param {Child} child
 */
export function endingView({ scene, save, player }, { isAsleep }) {
  const ending = save.value?.finished ? scene.value?.frame.ending : undefined;
  const { right = 0, asked = 0 } = save.value?.tally ?? {};
  const { name } = player.value;
  const isNight = isAsleep.value;
  const title = t(`cheer.${isNight ? "goodnight" : "done"}${name ? ".named" : ""}`, { name });
  const stars = Array.from({ length: Math.min(right, MOST_STARS) }, () => icon("star"));
  const verdict = ending ? verdictOf(ending, friendOf(save.value?.challenge)) : "";
  return html`<section class="cheer ${isNight ? "night" : ""} ${ending ? "" : "bare"}" aria-labelledby="cheer"
    data-testid="result" data-winner=${ending?.winner ?? nothing} data-reason=${ending?.reason ?? nothing}>
    <div class="hero you" aria-hidden="true"><i class="avatar"></i>${icon(isNight ? "moon" : "party-popper")}</div>
    <h2 id="cheer" tabindex="-1">${words(title)}</h2>
    <p class="score" ?hidden=${!asked}>${words(t("cheer.score", { right, asked }))} ${words(t("cheer.firstTry"))}</p>
    <p class="stars">${stars}</p>
    <button class="brass again" ?hidden=${isNight}>${icon("rotate-ccw")}${words(t("action.playAgain"))}</button>
    <p class="cards-won" ?hidden=${!ending}><i class="avatar ${ending?.winner}"></i>${words(verdict)}</p>
  </section>`;
}

/**
 * Read the ending out. If the game has only just ended, also say it aloud and celebrate.
 * @param {import("../parts.js").Table} table
 * @param {Child} child
 * @param {(text: string) => void} speak
 * @param {boolean} isNews
 */
export function cheer(table, child, speak, isNews) {
  const title = find("#cheer");
  const score = find(".cheer .score");
  const spoken = `${title.textContent} ${score.hidden ? "" : score.textContent}`;
  title.focus();
  announce(table, `${spoken} ${find(".cards-won").textContent}`);
  if (!isNews) return;
  speak(spoken);
  if (child.isAsleep.peek()) return;
  table.sound.play("win");
  celebrate();
}
