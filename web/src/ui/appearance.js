// Keeps the page in the theme and the language that the settings ask for.

import { effect, signal } from "@preact/signals-core";
import { task } from "../tasks.js";
import { explain, language, t, useLanguage } from "../words/i18n.js";
import { find } from "./dom.js";

/** @import { App } from "../main.js" */

/** @param {App["settings"]} settings */
export function followTheme(settings) {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const isDeviceDark = signal(query.matches);
  query.addEventListener("change", () => {
    isDeviceDark.value = query.matches;
  });
  effect(() => {
    const theme = settings.theme.value;
    const isDark = theme === "auto" ? isDeviceDark.value : theme === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    find("[name=theme-color]").setAttribute("content", isDark ? "#10262e" : "#125a43");
  });
}

/**
 * Settles once the first language is in. If one can't be fetched, the page keeps the one it has.
 * @param {App["settings"]} settings
 * @param {App["notices"]} notices
 * @returns {Promise<void>}
 */
export function followLanguage(settings, notices) {
  effect(translatePage);
  return new Promise((resolve) => {
    task(async function load(run) {
      notices.withdraw("language");
      try {
        await useLanguage(settings.language.value, run);
      } catch (error) {
        const action = { label: "action.retry", run: () => load(run) };
        notices.show("language", { text: () => explain(error), action });
      }
      resolve();
    });
  });
}

/** Put the language into the elements of index.html that name a key. */
function translatePage() {
  document.documentElement.lang = language.value;
  document.title = t("app.name");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}
