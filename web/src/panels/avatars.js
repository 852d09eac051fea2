// Picking the animal that stands for the player, and is on the back of their cards.

import { html } from "lit-html";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { AVATARS, avatarOf } from "../ui/avatars.js";
import { pictureUrl } from "../ui/pictures.js";
import { t } from "../words/i18n.js";
import { attempt, showPanel } from "./panel.js";

export const openAvatars = () =>
  showPanel("avatar.title", () => () => html`<div class="avatars">${AVATARS.map(choice)}</div>`);

/** @param {string} avatar */
const choice = (avatar) => html`
  <button aria-pressed=${avatar === avatarOf(player.value)}
    @click=${() => attempt(() => ask("prefer", { player: player.value.id, choices: { avatar } }))}>
    <img src=${pictureUrl(avatar)} alt=${t(`avatar.${avatar}`)} draggable="false">
  </button>`;
