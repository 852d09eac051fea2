// A little player's ending: their answers first, whoever won the cards. Or else their goodnight.

import { html, nothing } from "lit-html";
import { find } from "../../ui/dom.js";
import { icon, words } from "../../ui/templates.js";
import { verdictOf } from "../../words/ending.js";
import { t } from "../../words/i18n.js";
import { friendOf } from "../../words/links.js";
import { SIGNS, written } from "../../words/table.js";
import { celebrate } from "../confetti.js";
import { SIDES } from "../parts.js";
import { announce } from "../scoreboard.js";

/** @import { Child, Session } from "../../game/session.js" */
/** @import { Deal, Frame, Miss } from "../../python/bridge.js" */

const MOST_STARS = 60;

/**
 * A game that an earlier release finished has no recap.
 * @param {Session} session
 */
const praiseIn = ({ save }) => save.value?.recap?.praise ?? "finished";

/**
 * In a new tab, a goodnight has no game to report.
 * @param {Session} session
 * @param {Child} child
 */
export function endingView(session, { isAsleep }) {
  const { scene, save, player } = session;
  const last = save.value?.finished ? scene.value : undefined;
  const ending = last?.frame.ending;
  const { right = 0, asked = 0 } = save.value?.tally ?? {};
  const missed = save.value?.recap?.missed ?? [];
  const { name } = player.value;
  const isNight = isAsleep.value;
  const greeting = isNight ? "goodnight" : praiseIn(session);
  const title = t(`cheer.${greeting}${name ? ".named" : ""}`, { name });
  const stars = Array.from({ length: Math.min(right, MOST_STARS) }, () => icon("star"));
  const verdict = ending ? verdictOf(ending, friendOf(save.value?.challenge)) : "";
  const badge = greeting === "finished" ? nothing : icon(isNight ? "moon" : "party-popper");
  return html`<section class="cheer ${isNight ? "night" : ""} ${ending ? "" : "bare"}" aria-labelledby="cheer"
    data-testid="result" data-winner=${ending?.winner ?? nothing} data-reason=${ending?.reason ?? nothing}>
    <div class="hero you" aria-hidden="true"><i class="avatar"></i>${badge}</div>
    <h2 id="cheer" tabindex="-1">${words(title)}</h2>
    <p class="score" ?hidden=${!asked}>${words(t("cheer.score", { right, asked }))} ${words(t("cheer.firstTry"))}</p>
    <p class="stars">${stars}</p>
    ${last && missedView(missed, last.deal)}
    <button class="brass again" ?hidden=${isNight}>${icon("rotate-ccw")}${words(t("action.playAgain"))}</button>
    <div class="cards-won" ?hidden=${!ending}>${last && haulsView(last.frame)}<p>${words(verdict)}</p></div>
  </section>`;
}

/**
 * Each miss with its right answer, for a grown-up who walks past.
 * @param {Miss[]} missed
 * @param {Deal} deal
 */
function missedView(missed, deal) {
  if (!missed.length) return nothing;
  /** @param {Miss} miss */
  function solved({ you, computer, right }) {
    const rest = typeof right === "number" ? ["=", right] : [SIGNS[right], written(computer, deal)];
    return html`<li>${[written(you, deal), ...rest].join(" ")}</li>`;
  }
  return html`<div class="missed-facts">
    <p>${words(t("cheer.practise"))}</p>
    <ul translate="no">${missed.map(solved)}</ul>
  </div>`;
}

/**
 * Who won the cards, with no reading: each side's pile, and a crown on the winner.
 * @param {Frame} frame
 */
function haulsView(frame) {
  const cards = frame.you.count + frame.computer.count || 1;
  return SIDES.map((side) => {
    const isWinner = frame.ending?.winner === side;
    return html`<span class="haul ${side} ${isWinner ? "winner" : ""}" aria-hidden="true">
      <i class="avatar">${isWinner ? icon("crown") : nothing}</i>
      <i class="stack" .style=${`--share: ${frame[side].count / cards}`}></i>
    </span>`;
  });
}

/**
 * Read the ending out. If the game has only just ended, also say it aloud, and celebrate if the
 * answers have earned it.
 * @param {import("../parts.js").Table} table
 * @param {Session} session
 * @param {Child} child
 * @param {(text: string) => void} speak
 * @param {boolean} isNews
 */
export function cheer(table, session, child, speak, isNews) {
  const title = find("#cheer");
  const score = find(".cheer .score");
  const parts = [title, ...(score.hidden ? [] : [score]), find(".cards-won p")];
  const spoken = parts.map(({ textContent }) => textContent).join(" ");
  title.focus();
  announce(table, spoken);
  if (!isNews) return;
  speak(spoken);
  if (child.isAsleep.peek() || praiseIn(session) === "finished") return;
  table.sound.play("win");
  celebrate();
}
