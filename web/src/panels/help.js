// How to play, told for the rules in force, and the list of shortcuts.

import { html, nothing } from "lit-html";
import { SHORTCUTS } from "../table/keyboard.js";
import { definitions, words } from "../ui/templates.js";
import { helpFor } from "../words/help.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { openKind } from "./rules.js";

/** @import { App } from "../main.js" */

/**
 * The rules are told at once, and the figures once Python is up.
 * @param {App} app
 */
export function openHelp(app) {
  const { deal } = app.seat.session.peek();
  showPanel(app, "help.title", (panel) => {
    const book = panel.load(() => app.python.call("rulebook", { own: app.settings.rules.value }));
    return () => {
      const ruleset = deal.value ?? book.value?.presets.classic;
      if (!ruleset) return waiting();
      const rulebook = book.value;
      const { steps, ranks, answers } = helpFor(ruleset, rulebook?.presets[ruleset.preset ?? ""]);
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
        )}
        ${rulebook && button(t("help.more"), () => openKind(app, rulebook, ruleset))}`;
    };
  });
}

/** @param {App} app */
export function openShortcuts(app) {
  /** @type {() => Record<string, string>} */
  const names = () => ({ " ": t("keys.space"), ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" });
  /** @param {string} key */
  const cap = (key) => html`<kbd>${names()[key] ?? key.toUpperCase()}</kbd>`;
  const view = () =>
    definitions(
      "pairs",
      SHORTCUTS.map(({ keys, label }) => [t(label), keys.map(cap)]),
    );
  showPanel(app, "keys.title", () => view);
}
