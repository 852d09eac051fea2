// The menu: everything that isn't the table.

import { html, nothing } from "lit-html";
import { installChanged, installMethod, promptToInstall } from "../offline/install.js";
import { words } from "../page/dom.js";
import { isUnderWay, listSaves } from "../storage/saves.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { openPanel, redrawPanel } from "./panel.js";
import { row } from "./parts.js";

/** @import { Save } from "../python/bridge.js" */
/**
 * @typedef {"rules" | "challenge" | "daily" | "deal" | "players" | "avatars" | "little" | "board" |
 *   "settings" | "help"} Place
 */

installChanged.listen(redrawPanel);

/**
 * @param {object} needs
 * @param {Record<Place, () => unknown> & {saves: (saves: Save[]) => unknown}} needs.open
 * @param {import("../storage/players.js").Players} needs.players
 * @param {import("../game/game.js").Game} needs.game
 * @param {() => string} needs.offlineState
 */
export function openMenu({ open, players, game, offlineState }) {
  /** @type {Save[]} */
  let others = [];
  const savesRow = () =>
    row(
      "history",
      t("saves.title"),
      () => open.saves(others),
      t("count.games", { count: others.length }),
    );
  openPanel({
    title: () => t("action.menu"),
    async refresh() {
      const { saves } = await listSaves(players.current.id);
      others = saves.filter((save) => isUnderWay(save) && save.id !== game.scene?.save?.id);
    },
    view: () => html`
      <div class="rows">
        ${row("sliders-horizontal", t("rules.title"), open.rules, t("rules.detail"))}
        ${row("handshake", t("challenge.title"), open.challenge)}
        ${row("calendar-days", t("daily.title"), open.daily)}
        ${row("link", t("deal.title"), open.deal, t("deal.detail"))}
        ${others.length ? savesRow() : nothing}
      </div>
      <div class="rows">
        ${row("users", t("players.title"), open.players, nameOf(players.current))}
        ${row("paw-print", t("avatar.title"), open.avatars)}
        ${row("baby", t("little.title"), open.little, t("little.detail"))}
        ${row("trophy", t("board.title"), open.board)}
      </div>
      <div class="rows">
        ${row("settings", t("settings.title"), open.settings)}
        ${row("circle-question-mark", t("help.title"), open.help)}
        ${installRow()}
      </div>
      <p class="fine">${words(t(offlineState()))}</p>
      <p class="fine">
        ${t("about.credit")} <a href="licences.txt" target="_blank">${t("about.licences")}</a>
      </p>`,
  });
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
