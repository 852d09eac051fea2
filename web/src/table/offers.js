// The chips before and after a game: the daily deal, and a challenge.

import { html, nothing, render } from "lit-html";
import { find } from "../ui/dom.js";
import { openPanel } from "../ui/open.js";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { isChallenge } from "../words/links.js";

/** @import { Daily } from "../game/today.js" */

/**
 * @param {import("../game/looking-back.js").Scene} scene @param {Daily | undefined} daily
 */
export function showOffers({ deal, opponent, save }, daily) {
  const origin = save?.origin;
  const usual = [
    dailyChip(daily, () => openPanel("daily")),
    challengeChip(() => openPanel("challenge")),
  ];
  // A deal that was chosen, or sent by a friend, is never offered away.
  const isChosen = isChallenge(deal, opponent) || origin === "link" || deal.day;
  const sendAgain =
    opponent &&
    origin === "fresh" &&
    chip(icon("send"), t("challenge.sendLink"), () => openPanel("share"));
  render(sendAgain || (isChosen ? nothing : usual), find("#start-offers"));
  const rematch = chip(
    icon("handshake"),
    t("challenge.rematch"),
    () => openPanel("rematch"),
    "rematch",
  );
  render(isChallenge(deal, opponent) ? [usual[0], rematch] : usual, find("#end-offers"));
}

/** @param {unknown} picture @param {string} label @param {() => unknown} action */
const chip = (picture, label, action, kind = "") =>
  html`<button class="chip ${kind}" @click=${() => action()}>${picture}${words(label)}</button>`;

/** @param {() => unknown} action */
const challengeChip = (action) => chip(icon("handshake"), t("challenge.chip"), action, "challenge");

/**
 * Its size is the same whatever Python answers, so nothing moves when the answer comes.
 * @param {Daily | undefined} daily @param {() => unknown} action
 */
function dailyChip(daily, action) {
  const { today, days = 0 } = daily ?? {};
  const state = [today && t("daily.done"), days && t("daily.streak", { count: days })];
  const label = [t("daily.chip"), ...state.filter(Boolean)].join(", ");
  const streak = html`<span class="days" translate="no">${icon("flame")}${days}</span>`;
  return html`
    <button class="chip daily" aria-label=${label} title=${label} ?data-done=${today}
      @click=${() => action()}>
      ${icon(today ? "circle-check" : "calendar-days")}${words(t("daily.chip"))}
      ${days ? streak : nothing}
    </button>`;
}
