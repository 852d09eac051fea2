// The menu, by what a grown-up came to do.

import { html } from "lit-html";
import { t } from "../words/i18n.js";
import { openChallenge } from "./challenge.js";
import { openHelp } from "./help.js";
import { openLittle } from "./little-player.js";
import { showPanel } from "./panel.js";
import { row } from "./parts.js";
import { openPlayers } from "./players.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";

export const openMenu = () => showPanel("action.menu", () => view);

const view = () => html`
  <div class="rows menu">
    ${row("spade", t("menu.game"), openRules, t("menu.game.detail"))}
    ${row("handshake", t("menu.friend"), openChallenge, t("menu.friend.detail"))}
    ${row("graduation-cap", t("menu.child"), openLittle, t("menu.child.detail"))}
    ${row("users", t("players.title"), openPlayers, t("menu.players.detail"))}
    ${row("settings", t("settings.title"), openSettings, t("menu.settings.detail"))}
    ${row("circle-question-mark", t("help.title"), openHelp)}
  </div>`;
