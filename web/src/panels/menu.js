// The menu: everything that isn't the table.

import { html, nothing } from "lit-html";
import { installChanged, installMethod, promptToInstall } from "../offline/install.js";
import { icon } from "../page/dom.js";
import { isUnderWay, listSaves } from "../storage/saves.js";
import { changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { rulesName } from "../words/rules.js";
import { openPlayADeal, playDailyDeal } from "./deals.js";
import { openHelp, openShortcuts } from "./help.js";
import { openLeaderboard } from "./leaderboard.js";
import { closePanels, openPanel, redrawPanel } from "./panel.js";
import { row } from "./parts.js";
import { openPlayers } from "./players.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";

/** @import { App } from "../app.js" */
/** @import { Save } from "../storage/saves.js" */

installChanged.listen(redrawPanel);

/** @param {App} app */
export function openMenu(app) {
  /** @type {Save[]} */
  let others = [];
  openPanel({
    title: () => t("action.menu"),
    async refresh() {
      const saves = await listSaves(app.roster.current.id);
      others = saves.filter(
        (save) => isUnderWay(save) && save.id !== app.controller.scene?.save?.id,
      );
    },
    view: () => html`
      <div class="rows">
        ${row("sliders-horizontal", t("rules.title"), () => openRules(app), t("rules.detail"))}
        ${row("calendar-days", t("daily.title"), () => playDailyDeal(app), t("daily.detail"))}
        ${row("link", t("deal.title"), () => openPlayADeal(app), t("deal.detail"))}
        ${others.length ? savesRow(app, others) : nothing}
      </div>
      <div class="rows">
        ${row("users", t("players.title"), () => openPlayers(app), nameOf(app.roster.current))}
        ${row("trophy", t("board.title"), () => openLeaderboard(app))}
      </div>
      <div class="rows">
        <button class="row" aria-pressed=${settings.sound}
          @click=${() => changeSettings({ sound: !settings.sound })}>
          ${icon(settings.sound ? "volume-2" : "volume-x")}
          <span><b>${t("settings.sound")}</b></span><i class="switch"></i>
        </button>
        ${row("settings", t("settings.title"), () => openSettings(app))}
        ${row("circle-question-mark", t("help.title"), () => openHelp(app))}
        ${row("keyboard", t("keys.title"), openShortcuts)}
        ${installRow()}
      </div>
      <p class="fine">${t(offlineState(app))}</p>
      <p class="fine">
        ${t("about.credit")} <a href="licences.txt" target="_blank">${t("about.licences")}</a>
      </p>`,
  });
}

/** @param {App} app */
function offlineState({ updates }) {
  if (updates.isOfflineReady) return "offline.ready";
  return isSecureContext ? "offline.pending" : "offline.insecure";
}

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
  openPanel({
    title: () => t("install.title"),
    view: () => html`
      <ol>${[1, 2, 3].map((step) => html`<li>${t(`install.step${step}`)}</li>`)}</ol>
      <p>${t("install.links")}</p>`,
  });
}

/** @param {App} app @param {Save[]} saves */
function savesRow(app, saves) {
  const detail = t("count.games", { count: saves.length });
  return row("history", t("saves.title"), () => openSaves(app, saves), detail);
}

/** @param {App} app @param {Save[]} saves */
function openSaves({ controller, engine }, saves) {
  /** @type {Map<Save, string>} */
  const rulesNames = new Map();
  /** @param {Save} save */
  const resume = (save) => {
    closePanels();
    controller.resume(save);
  };
  /** @param {Save} save */
  const detail = (save) =>
    [t("saves.round", { round: save.round }), rulesNames.get(save) ?? []].flat().join(" · ");
  openPanel({
    title: () => t("saves.title"),
    async refresh() {
      for (const save of saves) {
        rulesNames.set(
          save,
          rulesName(await engine.call("deal", { seed: save.seed, rules: save.rules })),
        );
      }
    },
    view: () =>
      html`<div class="rows">
        ${saves.map((save) => row("play", save.seed, () => resume(save), detail(save)))}
      </div>`,
  });
}
