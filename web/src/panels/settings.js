// The device's preferences.

import { html, nothing } from "lit-html";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { LANGUAGES, t } from "../words/i18n.js";
import { openShortcuts } from "./help.js";
import { showPanel } from "./panel.js";
import { row, selectField, toggle } from "./parts.js";

const keyboard = matchMedia("(any-hover: hover)");

export function openSettings() {
  const view = () => html`
      ${choice("language", ["auto", ...Object.keys(LANGUAGES)], (code) => LANGUAGES[code])}
      ${choice("theme", CHOICES.theme, (theme) => t(`theme.${theme}`))}
      ${choice("speed", CHOICES.speed, (speed) => t(`speed.${speed}`))}
      <div>
        ${switchFor("stopAtWars")} ${switchFor("sound")}
        ${"vibrate" in navigator ? switchFor("haptics") : nothing}
        ${keyboard.matches ? switchFor("shortcuts") : nothing}
      </div>
      ${keyboard.matches ? html`<div class="rows">${row("keyboard", t("keys.title"), openShortcuts)}</div>` : nothing}`;
  showPanel("settings.title", () => view);
}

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
