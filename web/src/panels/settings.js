// The device's preferences, and installing.

import { html, nothing } from "lit-html";
import { installMethod, promptToInstall } from "../offline/install.js";
import { offlineState } from "../offline/offline.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { notice } from "../ui/notices.js";
import { words } from "../ui/templates.js";
import { LANGUAGES, t } from "../words/i18n.js";
import { openShortcuts } from "./help.js";
import { showPanel } from "./panel.js";
import { row, selectField, toggle } from "./parts.js";

const keyboard = matchMedia("(any-hover: hover)");

export const openSettings = () => showPanel("settings.title", () => view);

function view() {
  const method = installMethod();
  const install =
    method === "prompt" ? promptToInstall : () => showPanel("install.title", () => steps);
  return html`
    ${method ? html`<div class="rows">${row("download", t("install.title"), install)}</div>` : nothing}
    ${choice("language", ["auto", ...Object.keys(LANGUAGES)], (code) => LANGUAGES[code])}
    ${notice.value?.kind === "language" ? html`<p role="alert">${words(notice.value.text())}</p>` : nothing}
    ${choice("theme", CHOICES.theme, (theme) => t(`theme.${theme}`))}
    ${choice("speed", CHOICES.speed, (speed) => t(`speed.${speed}`))}
    <div>
      ${switchFor("stopAtWars")} ${switchFor("sound")}
      ${"vibrate" in navigator ? switchFor("haptics") : nothing}
      ${keyboard.matches ? switchFor("shortcuts") : nothing}
    </div>
    ${keyboard.matches ? html`<div class="rows">${row("keyboard", t("keys.title"), openShortcuts)}</div>` : nothing}
    <p class="fine">${words(t(offlineState.value))}</p>
    <p class="fine">
      ${t("about.credit")} <a href="licences.txt" target="_blank">${t("about.licences")}</a>
    </p>`;
}

const steps = () => html`
  <ol>${[1, 2, 3].map((step) => html`<li>${t(`install.step${step}`)}</li>`)}</ol>
  <p>${t("install.links")}</p>`;

/**
 * @param {"language" | "theme" | "speed"} name
 * @param {string[]} values
 * @param {(value: string) => string} nameOf
 */
function choice(name, values, nameOf) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [
    value,
    value === "auto" ? t("settings.automatic") : nameOf(value),
  ]);
  return selectField(t(`settings.${name}`), name, options, settings[name].value, (value) =>
    changeSettings({ [name]: value }),
  );
}

/** @param {"stopAtWars" | "sound" | "haptics" | "shortcuts"} name */
const switchFor = (name) =>
  toggle(t(`settings.${name}`), settings[name].value, (isOn) => changeSettings({ [name]: isOn }));
