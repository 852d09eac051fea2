// The menu: everything that isn't the table.

import { html, nothing } from "lit-html";
import { installMethod, promptToInstall } from "../offline/install.js";
import { offlineState } from "../offline/offline.js";
import { player } from "../storage/players.js";
import { words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { openChallenge } from "./challenge.js";
import { openDaily } from "./daily.js";
import { openPlayADeal } from "./deals.js";
import { openHelp } from "./help.js";
import { openLeaderboard } from "./leaderboard.js";
import { openLittle } from "./little-player.js";
import { showPanel } from "./panel.js";
import { row } from "./parts.js";
import { openAvatars, openPlayers } from "./players.js";
import { openRules } from "./rules.js";
import { savesRow } from "./saves.js";
import { openSettings } from "./settings.js";

export const openMenu = () =>
  showPanel("action.menu", (panel) => {
    const saves = savesRow(panel);
    return () => html`
        <div class="rows">
          ${row("sliders-horizontal", t("rules.title"), openRules, t("rules.detail"))}
          ${row("handshake", t("challenge.title"), openChallenge)}
          ${row("calendar-days", t("daily.title"), openDaily)}
          ${row("link", t("deal.title"), openPlayADeal, t("deal.detail"))}
          ${saves()}
        </div>
        <div class="rows">
          ${row("users", t("players.title"), openPlayers, nameOf(player.value))}
          ${row("paw-print", t("avatar.title"), openAvatars)}
          ${row("baby", t("little.title"), openLittle, t("little.detail"))}
          ${row("trophy", t("board.title"), openLeaderboard)}
        </div>
        <div class="rows">
          ${row("settings", t("settings.title"), openSettings)}
          ${row("circle-question-mark", t("help.title"), openHelp)}
          ${installRow()}
        </div>
        <p class="fine">${words(t(offlineState.value))}</p>
        <p class="fine">
          ${t("about.credit")} <a href="licences.txt" target="_blank">${t("about.licences")}</a>
        </p>`;
  });

function installRow() {
  const method = installMethod();
  if (!method) return nothing;
  return row(
    "download",
    t("install.title"),
    method === "prompt" ? promptToInstall : openInstallSteps,
  );
}

function openInstallSteps() {
  const view = () => html`
    <ol>${[1, 2, 3].map((step) => html`<li>${t(`install.step${step}`)}</li>`)}</ol>
    <p>${t("install.links")}</p>`;
  showPanel("install.title", () => view);
}
