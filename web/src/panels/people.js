// How a player is shown: their animal in a list, and their portrait in a question.

import { html } from "lit-html";
import { avatarOf } from "../ui/avatars.js";
import { pictureUrl } from "../ui/pictures.js";
import { words } from "../ui/templates.js";
import { formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { closePanels } from "./panel.js";
import { button } from "./parts.js";

/** @param {{avatar?: string}} player */
export const animalOf = (player, description = "") =>
  html`<img class="animal" src=${pictureUrl(avatarOf(player))} alt=${description} draggable="false">`;

/**
 * @param {import("../python/bridge.js").Player} one
 * @param {string} text
 * @param {() => unknown} action
 */
export const playerRow = (one, text, action) =>
  html`<button class="row" @click=${action}>${animalOf(one)}<b>${words(text)}</b></button>`;

/**
 * Seat a player, and go to their table.
 * @param {import("../main.js").App} app
 * @param {string} id
 */
export function playAs(app, id) {
  closePanels();
  app.seat.giveTo(id);
}

/**
 * The ledger's question before anything changes hands.
 * @param {"account" | "import"} kind
 * @param {import("../python/bridge.js").Doubt} doubt
 * @param {(yes: boolean) => unknown} answer
 */
export const doubtView = (kind, { giver, taker }, answer) => html`
  <p><b>${t("consent.question")}</b></p>
  <div class="people">
    ${portrait(giver, t(`consent.${kind}.giver`))} ${portrait(taker, t(`consent.${kind}.taker`))}
  </div>
  <p>${t(`consent.${kind}`)}</p>
  <div class="buttons">
    ${button(t("consent.no"), () => answer(false))} ${button(t("consent.yes"), () => answer(true))}
  </div>`;

/**
 * @param {import("../python/bridge.js").Portrait} one
 * @param {string} where
 */
function portrait(one, where) {
  const facts = [
    t("count.games", { count: one.games }),
    one.saves && t("count.saves", { count: one.saves }),
    one.lastPlayed && t("consent.lastPlayed", { time: formatTime(one.lastPlayed) }),
    one.account && t("consent.hasAccount", { name: one.account }),
  ];
  return html`
    <div class="person">
      <small>${where}</small> ${animalOf(one, t(`avatar.${avatarOf(one)}`))}
      <b translate="no" dir="auto">${nameOf(one)}</b> ${facts.filter(Boolean).map(words)}
    </div>`;
}
