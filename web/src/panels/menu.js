// The menu, by what a grown-up came to do.

import { html } from "lit-html";
import { t } from "../words/i18n.js";
import { openChallenge } from "./challenge.js";
import { openGames } from "./games.js";
import { openHelp } from "./help.js";
import { openLittle } from "./little-player.js";
import { showPanel } from "./panel.js";
import { row } from "./parts.js";
import { openPlayers } from "./players.js";
import { openSettings } from "./settings.js";

/** @param {import("../main.js").App} app */
export function openMenu(app) {
  const view = () => html`
    <div class="rows menu">
      ${row("spade", t("menu.game"), () => openGames(app), t("menu.game.detail"))}
      ${row("handshake", t("menu.friend"), () => openChallenge(app), t("menu.friend.detail"))}
      ${row("graduation-cap", t("menu.child"), () => openLittle(app), t("menu.child.detail"))}
      ${row("users", t("players.title"), () => openPlayers(app), t("menu.players.detail"))}
      ${row("settings", t("settings.title"), () => openSettings(app), t("menu.settings.detail"))}
      ${row("circle-question-mark", t("help.title"), () => openHelp(app))}
    </div>`;
  showPanel(app, "action.menu", () => view);
}
