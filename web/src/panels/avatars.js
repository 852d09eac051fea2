// Picking the animal that stands for the player, and is on the back of their cards.

import { html } from "lit-html";
import { AVATARS, avatarOf } from "../table/avatars.js";
import { pictureUrl } from "../table/faces.js";
import { t } from "../words/i18n.js";
import { attempt, openPanel } from "./panel.js";

/** @import { Players } from "../storage/players.js" */

/** @param {Players} players */
export function openAvatars(players) {
  openPanel({ title: () => t("avatar.title"), view: () => avatarChoices(players) });
}

/** @param {Players} players */
function avatarChoices(players) {
  const choices = AVATARS.map(
    (avatar) => html`
      <button aria-pressed=${avatar === avatarOf(players.current)}
        @click=${() => attempt(() => players.prefer({ avatar }))}>
        <img src=${pictureUrl(avatar)} alt=${t(`avatar.${avatar}`)} draggable="false">
      </button>`,
  );
  return html`<div class="avatars">${choices}</div>`;
}
