// A little player's ending: their answers first, whoever won the cards. Or else their goodnight.

import { html, nothing } from "lit-html";
import { EARNED_AVATARS } from "../../ui/avatars.js";
import { find } from "../../ui/dom.js";
import { pictureUrl } from "../../ui/pictures.js";
import { icon, words } from "../../ui/templates.js";
import { verdictOf } from "../../words/ending.js";
import { t } from "../../words/i18n.js";
import { friendOf } from "../../words/links.js";
import { SIGNS, written } from "../../words/table.js";
import { celebrate } from "../confetti.js";
import { SIDES } from "../parts.js";
import { announce } from "../scoreboard.js";
import { looseCard } from "./square.js";

/** @import { PupilsPart, Session } from "../../game/session.js" */
/** @import { Deal, FactCard, Frame, Miss, Player } from "../../python/bridge.js" */

const MOST_STARS = 60;
const MOST_TURNED = 12;
const MOST_ANIMALS = 3;

/**
 * A game that an earlier release finished has no recap.
 * @param {Session} session
 */
const praiseIn = ({ save }) => save.value?.recap?.praise ?? "finished";

/**
 * In a new tab, a goodnight has no game to report.
 * @param {Session} session
 * @param {PupilsPart} pupil
 */
export function endingView(session, { isAsleep }) {
  const { scene, save, player } = session;
  const last = save.value?.finished ? scene.value : undefined;
  const ending = last?.frame.ending;
  const { right = 0, asked = 0 } = save.value?.tally ?? {};
  const missed = save.value?.recap?.missed ?? [];
  const { cards = [], animals = [] } = save.value?.earned ?? {};
  const { name } = player.value;
  const isNight = isAsleep.value;
  const greeting = isNight ? "goodnight" : praiseIn(session);
  const title = t(`cheer.${greeting}${name ? ".named" : ""}`, { name });
  const verdict = ending ? verdictOf(ending, friendOf(save.value?.challenge)) : "";
  return html`<section class="cheer ${isNight ? "night" : ""} ${ending ? "" : "bare"}" aria-labelledby="cheer"
    data-testid="result" data-winner=${ending?.winner ?? nothing} data-reason=${ending?.reason ?? nothing}>
    ${heroView(player.value, greeting, animals)}
    <h2 id="cheer" tabindex="-1">${words(title)}</h2>
    <p class="score" ?hidden=${!asked}>${words(t("cheer.score", { right, asked }))} ${words(t("cheer.firstTry"))}</p>
    ${last && cards.length ? turnedView(cards, last.deal) : starsView(right)}
    ${last && missedView(missed, last.deal)}
    <div class="onward">
      <button class="brass again" ?hidden=${isNight}>${icon("rotate-ccw")}${words(t("action.playAgain"))}</button>
      <button class="to-album tool" ?hidden=${!ending}>${icon("book-open")}${words(t("album.title"))}</button>
    </div>
    <div class="cards-won" ?hidden=${!ending}>${last && haulsView(last.frame)}<p>${words(verdict)}</p></div>
  </section>`;
}

/**
 * The player's animal, with a badge or else with any new animals. A tap on one plays as it.
 * @param {Player} player
 * @param {string} greeting
 * @param {number[]} earned
 */
function heroView(player, greeting, earned) {
  const badge = icon(greeting === "goodnight" ? "moon" : "party-popper");
  const hasBadge = greeting !== "finished" && earned.length === 0;
  const animals = EARNED_AVATARS.filter((_, number) => earned.includes(number));
  /** @param {string} avatar */
  const newAnimal = (avatar) => html`
    <button class="new-animal" data-avatar=${avatar} aria-pressed=${avatar === player.avatar}
      aria-label=${t("album.newAnimal", { name: t(`avatar.${avatar}`) })}>
      <img src=${pictureUrl(avatar)} alt="" draggable="false">${icon("sparkles")}
    </button>`;
  return html`<div class="hero you">
    <span aria-hidden="true"><i class="avatar"></i>${hasBadge ? badge : nothing}</span>
    ${animals.slice(-MOST_ANIMALS).map(newAnimal)}
  </div>`;
}

/**
 * A star for each right answer, where no card has turned.
 * @param {number} right
 */
function starsView(right) {
  const stars = Array.from({ length: Math.min(right, MOST_STARS) }, () => icon("star"));
  return html`<p class="stars">${stars}</p>`;
}

/**
 * The cards that this game has turned. Only so many fit, and the album has the rest.
 * @param {FactCard[]} cards
 * @param {Deal} deal
 */
function turnedView(cards, deal) {
  const shown = cards.length > MOST_TURNED ? cards.slice(0, MOST_TURNED - 1) : cards;
  const rest = cards.length - shown.length;
  return html`<div class="turned" role="img" aria-label=${t("album.turned", { count: cards.length })}>
    <div class="loose ${deal.kind.looks}" translate="no">
      ${shown.map((card) => looseCard(card, deal))}${rest ? html`<b>+${rest}</b>` : nothing}
    </div>
  </div>`;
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
 * @param {PupilsPart} pupil
 * @param {(text: string) => void} speak
 * @param {boolean} isNews
 */
export function cheer(table, session, pupil, speak, isNews) {
  const title = find("#cheer");
  const score = find(".cheer .score");
  const parts = [title, ...(score.hidden ? [] : [score]), find(".cards-won p")];
  const news = session.save.peek()?.earned?.animals.length ? [t("album.news")] : [];
  const spoken = [...parts.map(({ textContent }) => textContent), ...news].join(" ");
  title.focus();
  announce(table, spoken);
  if (!isNews) return;
  speak(spoken);
  if (pupil.isAsleep.peek() || praiseIn(session) === "finished") return;
  table.sound.play("win");
  celebrate();
}
