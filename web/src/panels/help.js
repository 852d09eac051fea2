// How to play, told for the rules in force, and the list of shortcuts.

import { html, nothing } from "lit-html";
import { definitions } from "../page/dom.js";
import { SHORTCUTS } from "../table/keyboard.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { openPanel } from "./panel.js";
import { lengthOf } from "./rules.js";

/** @param {import("../app.js").App} app */
export function openHelp({ controller, engine }) {
  /** @type {import("../python/bridge.js").Ruleset | undefined} */
  let ruleset = controller.scene?.deal;
  openPanel({
    title: () => t("help.title"),
    async refresh() {
      ruleset ??= (await engine.call("rulebook", {})).presets.classic;
    },
    view: () => (ruleset ? helpFor(ruleset) : html`<p>${t("loading.python")}</p>`),
  });
}

/** @param {import("../python/bridge.js").Ruleset} ruleset */
function helpFor(ruleset) {
  const {
    preset,
    inForce: { deck, down, short, pickup, upset, limit },
  } = ruleset;
  const classicOnly = (/** @type {string} */ key) => (preset === "classic" ? t(key) : "");
  const answers = {
    double: [t("help.double")],
    short: [t(`help.short.${short}`, { count: down + 1 })],
    pickup: [t("help.pile"), t(`help.pickup.${pickup}`)],
    limit: [t("help.limit", { count: limit }), classicOnly("help.limit.classic")],
    length: [
      preset ? t("rules.length", lengthOf(preset)) : t("help.length.custom"),
      t("help.length"),
    ],
    strategy: [t("help.strategy"), classicOnly("help.strategy.classic")],
    difficulty: [t("help.difficulty")],
    points: [t("help.points")],
  };
  return html`
    <p class="fine">${t("help.inForce", { rules: rulesName(ruleset) })}</p>
    <ol>
      <li>${t("help.deal", { count: deck / 2 })}</li>
      <li>${t("help.round")} ${upset === "yes" ? t("help.upset") : nothing}</li>
      <li>${down ? t("help.war", { count: down }) : t("help.war.none")}</li>
      <li>${t("help.goal")}</li>
    </ol>
    ${Object.entries(answers).map(
      ([topic, lines]) => html`<h3>${t(`ask.${topic}`)}</h3><p>${lines.join(" ")}</p>`,
    )}`;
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
