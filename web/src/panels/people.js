// How a player is shown: their animal in a list, and their portrait in a question.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { avatarOf } from "../ui/avatars.js";
import { pictureUrl } from "../ui/pictures.js";
import { icon, words } from "../ui/templates.js";
import { formatTime, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { closePanels } from "./panel.js";
import { button } from "./parts.js";

/** @import { Doubt } from "../python/bridge.js" */

/** @param {{avatar?: string}} player */
export const animalOf = (player, description = "") =>
  html`<img class="animal" src=${pictureUrl(avatarOf(player))} alt=${description} draggable="false">`;

/**
 * @param {import("../python/bridge.js").Player} one
 * @param {string} text
 * @param {() => unknown} action
 */
export const playerRow = (one, text, action, detail = "") => html`
  <button class="row" @click=${action}>
    ${animalOf(one)}<span><b>${words(text)}</b> ${detail ? html`<small>${detail}</small>` : nothing}</span>
  </button>`;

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
 * The ledger's question before anything changes hands. Each pair gets buttons of its own, so that
 * a second tap on Yes can't answer for the next.
 * @param {"account" | "import"} kind
 * @param {Doubt} doubt
 * @param {(yes: boolean) => unknown} answer
 */
export function doubtView(kind, doubt, answer, turn = { number: 1, total: 1 }) {
  const { giver, taker, staysChild } = doubt;
  const names = namesIn(doubt);
  const outcome = [t(`consent.${kind}`, names)];
  if (giver.isChild !== taker.isChild) {
    outcome.push(t(staysChild ? "consent.staysChild" : "consent.staysGrownUp", names));
  }
  outcome.push(t(`consent.${kind}.no`));
  const view = html`
    <p class="doubt" role="status">
      <b>${t("consent.question")}</b> ${turn.total > 1 ? html`<small>${t("consent.turn", turn)}</small>` : nothing}
    </p>
    <div class="people">
      ${portrait(giver, t(`consent.${kind}.giver`))} ${portrait(taker, t(`consent.${kind}.taker`))}
    </div>
    <p>${words(outcome.join(" "))}</p>
    <div class="buttons">
      ${button(t("consent.no"), () => answer(false))} ${button(t("consent.yes"), () => answer(true))}
    </div>`;
  return keyed(`${giver.id} ${taker.id}`, view);
}

/** @param {Doubt} doubt */
export const namesIn = ({ stays, leaves }) => ({
  stays: nameOf({ name: stays }),
  leaves: nameOf({ name: leaves }),
});

/**
 * @param {import("../python/bridge.js").Portrait} one
 * @param {string} where
 */
function portrait({ avatar, ...one }, where) {
  const facts = [
    one.isChild && t("consent.child"),
    t("count.games", { count: one.games }),
    one.saves && t("count.saves", { count: one.saves }),
    one.lastPlayed && t("consent.lastPlayed", { time: formatTime(one.lastPlayed) }),
    one.account && t("consent.hasAccount", { name: one.account }),
  ];
  const picture =
    avatar === null ? icon("cloud") : animalOf({ avatar }, t(`avatar.${avatarOf({ avatar })}`));
  return html`
    <div class="person">
      <small>${where}</small> ${picture}
      <b translate="no" dir="auto">${nameOf(one)}</b> ${facts.filter(Boolean).map(words)}
    </div>`;
}
