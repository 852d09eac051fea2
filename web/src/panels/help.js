// How to play, told for the rules in force, and the list of shortcuts.

import { html, nothing } from "lit-html";
import { definitions, words } from "../page/dom.js";
import { SHORTCUTS } from "../table/keyboard.js";
import { helpFor } from "../words/help.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { openPanel } from "./panel.js";

/** The rules are told at once, and the figures once Python is up. @param {import("./rules.js").Needs} needs */
export function openHelp({ python, game }) {
  /** @type {import("../python/bridge.js").Rulebook | undefined} */
  let book;
  openPanel({
    title: () => t("help.title"),
    async refresh() {
      book = await python.call("rulebook", {});
    },
    view() {
      const ruleset = game.scene?.deal ?? book?.presets.classic;
      if (!ruleset) return html`<p>${t("loading.python")}</p>`;
      const { steps, ranks, answers } = helpFor(ruleset, book?.presets[ruleset.preset ?? ""]);
      const ladder = html`
        <span class="ranks">${ranks.map((rank) => html`<b>${rank}</b> `)}</span>`;
      return html`
        <p class="fine">${t("help.inForce", { rules: rulesName(ruleset) })}</p>
        <ol>
          ${Object.entries(steps).map(
            ([step, text]) => html`<li>${text}${step === "ranks" ? ladder : nothing}</li>`,
          )}
        </ol>
        ${Object.entries(answers).map(
          ([topic, text]) => html`<h3>${t(`ask.${topic}`)}</h3><p>${words(text)}</p>`,
        )}`;
    },
  });
}

export function openShortcuts() {
  /** @type {() => Record<string, string>} */
  const names = () => ({ " ": t("keys.space"), ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" });
  /** @param {string} key */
  const cap = (key) => html`<kbd>${names()[key] ?? key.toUpperCase()}</kbd>`;
  openPanel({
    title: () => t("keys.title"),
    view: () =>
      definitions(
        "pairs",
        SHORTCUTS.map(({ keys, label }) => [t(label), keys.map(cap)]),
      ),
  });
}
