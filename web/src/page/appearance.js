// Keeps the page in the theme and the language that the settings ask for.

import { nameInstalledApp } from "../offline/install.js";
import { redrawPanel, say } from "../panels/panel.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { currentLanguage, explain, translatePage, useLanguage } from "../words/i18n.js";
import { find } from "./dom.js";
import { drawNotices, notify, withdraw } from "./notices.js";

export function followTheme() {
  const darkDevice = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const isDark = settings.theme === "auto" ? darkDevice.matches : settings.theme === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    find("[name=theme-color]").setAttribute("content", isDark ? "#10262e" : "#14654a");
  };
  settingsChanged.listen(apply);
  darkDevice.addEventListener("change", apply);
  apply();
}

/**
 * Settles once the first language is in. If one can't be fetched, the page keeps the one it has.
 * @param {() => void} redraw
 */
export function followLanguage(redraw) {
  /** @type {string | undefined} */
  let asked;
  const apply = async () => {
    if (asked === settings.language) return;
    asked = settings.language;
    withdraw("language");
    await useLanguage(asked).catch((error) => {
      const action = { label: "action.retry", run: retry };
      notify("language", { text: () => explain(error), action });
      say(explain(error), true);
    });
    translatePage();
    nameInstalledApp(currentLanguage());
    redraw();
    drawNotices();
    redrawPanel();
  };
  const retry = () => {
    asked = undefined;
    apply();
  };
  settingsChanged.listen(apply);
  return apply();
}
