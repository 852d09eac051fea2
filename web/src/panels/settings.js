// Preferences, and the way to the backup.

import { html, nothing } from "lit-html";
import { LANGUAGES, t } from "../i18n.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { openBackup } from "./backup.js";
import { openPanel } from "./panel.js";
import { row, selectField } from "./parts.js";

/** @param {import("../app.js").App} app */
export function openSettings(app) {
  openPanel({
    title: () => t("settings.title"),
    view: () => html`
      ${choice("language", [["auto", t("settings.automatic")], ...Object.entries(LANGUAGES)])}
      ${choice(
        "theme",
        CHOICES.theme.map((theme) => [
          theme,
          t(theme === "auto" ? "settings.automatic" : `theme.${theme}`),
        ]),
      )}
      ${choice(
        "speed",
        CHOICES.speed.map((speed) => [speed, t(`speed.${speed}`)]),
      )}
      <div>
        ${toggle("stopAtWars")} ${toggle("sound")} ${"vibrate" in navigator ? toggle("haptics") : nothing}
        ${toggle("shortcuts")}
      </div>
      <div class="rows">${row("download", t("backup.title"), () => openBackup(app))}</div>`,
  });
}

/** @param {"language" | "theme" | "speed"} name @param {[string, string][]} options */
const choice = (name, options) =>
  selectField(t(`settings.${name}`), name, options, settings[name], (value) =>
    changeSettings({ [name]: value }),
  );

/** @param {"stopAtWars" | "sound" | "haptics" | "shortcuts"} name */
const toggle = (name) => html`
  <label class="toggle">${t(`settings.${name}`)}
    <input type="checkbox" .checked=${settings[name]} @change=${() => changeSettings({ [name]: !settings[name] })}>
  </label>`;
