// The device's preferences, and installing.

import { html, nothing } from "lit-html";
import { CHOICES } from "../storage/settings.js";
import { words } from "../ui/templates.js";
import { LANGUAGES, t } from "../words/i18n.js";
import { openShortcuts } from "./help.js";
import { showPanel } from "./panel.js";
import { row, selectField, toggle } from "./parts.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export const openSettings = (app) => showPanel(app, "settings.title", () => () => view(app));

/** @param {App} app */
function view(app) {
  const { settings, offline, notices } = app;
  const hasKeyboard = matchMedia("(any-hover: hover)").matches;
  const method = offline.installing.method();
  const showSteps = () => showPanel(app, "install.title", () => steps);
  const install = method === "prompt" ? offline.installing.prompt : showSteps;
  const languageFailure = notices.all.value.language;
  return html`
    ${method ? html`<div class="rows">${row("download", t("install.title"), install)}</div>` : nothing}
    ${choice(settings, "language", ["auto", ...Object.keys(LANGUAGES)], (code) => LANGUAGES[code])}
    ${languageFailure ? html`<p role="alert">${words(languageFailure.text())}</p>` : nothing}
    ${choice(settings, "theme", CHOICES.theme, (theme) => t(`theme.${theme}`))}
    ${choice(settings, "speed", CHOICES.speed, (speed) => t(`speed.${speed}`))}
    <div>
      ${switchFor(settings, "stopAtWars")} ${switchFor(settings, "sound")}
      ${"vibrate" in navigator ? switchFor(settings, "haptics") : nothing}
      ${hasKeyboard ? switchFor(settings, "shortcuts") : nothing}
    </div>
    ${hasKeyboard ? html`<div class="rows">${row("keyboard", t("keys.title"), () => openShortcuts(app))}</div>` : nothing}
    <p class="fine">${words(t(offline.state.value))}</p>
    <p class="fine">
      ${t("about.credit")} <a href="licences.txt" target="_blank">${t("about.licences")}</a>
    </p>`;
}

const steps = () => html`
  <ol>${[1, 2, 3].map((step) => html`<li>${t(`install.step${step}`)}</li>`)}</ol>
  <p>${t("install.links")}</p>`;

/**
 * @param {App["settings"]} settings
 * @param {"language" | "theme" | "speed"} name
 * @param {string[]} values
 * @param {(value: string) => string} nameOf
 */
function choice(settings, name, values, nameOf) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [
    value,
    value === "auto" ? t("settings.automatic") : nameOf(value),
  ]);
  return selectField(t(`settings.${name}`), name, options, settings[name].value, (value) =>
    settings.change({ [name]: value }),
  );
}

/**
 * @param {App["settings"]} settings
 * @param {"stopAtWars" | "sound" | "haptics" | "shortcuts"} name
 */
const switchFor = (settings, name) =>
  toggle(t(`settings.${name}`), settings[name].value, (isOn) => settings.change({ [name]: isOn }));
