// The rules picker: the presets, then the single rules. The engine supplies both.

import { html } from "lit-html";
import MEDIAN_ROUNDS from "../game/median-rounds.json";
import { changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { rulePhrase } from "../words/rules.js";
import { attempt, closePanels, openPanel } from "./panel.js";
import { form, row, selectField } from "./parts.js";

/** @import { RuleChanges, Rulebook } from "../python/bridge.js" */

/** Auto-play's average at the default speed, wars included. */
const SECONDS_A_ROUND = 0.43;

/** How long a preset's middling game is, in rounds and on Auto-play. @param {string} preset */
export function lengthOf(preset) {
  const rounds = /** @type {Record<string, number>} */ (MEDIAN_ROUNDS)[preset];
  const seconds = rounds * SECONDS_A_ROUND;
  const time =
    seconds < 50
      ? t("count.seconds", { count: Math.round(seconds / 10) * 10 })
      : t("count.minutes", { count: Math.round(seconds / 60) });
  return { rounds, time };
}

/** @param {import("../app.js").App} app */
export function openRules({ engine, controller }) {
  /** @type {Rulebook | undefined} */
  let book;

  /** @param {RuleChanges} rules */
  const play = async (rules) => {
    const deal = await engine.call("deal", { rules });
    changeSettings({ rules: deal.rules });
    closePanels();
    await controller.open(deal);
  };

  /** @param {[string, import("../python/bridge.js").Ruleset]} preset */
  const presetRow = ([name, { rules }]) => {
    const isChosen = JSON.stringify(rules) === JSON.stringify(settings.rules);
    const { rounds, time } = lengthOf(name);
    const length = `≈ ${t("count.rounds", { count: rounds })} · ${time}`;
    const detail = html`${t(`preset.${name}.about`)}<br>${length}`;
    return row(
      isChosen ? "check" : "layers",
      t(`preset.${name}`),
      () => attempt(() => play(rules)),
      detail,
    );
  };

  openPanel({
    title: () => t("rules.title"),
    async refresh() {
      book = await engine.call("rulebook", {});
    },
    view() {
      if (!book) return html`<p>${t("loading.python")}</p>`;
      /** @type {RuleChanges} */
      const current = { ...book.presets.classic.inForce, ...controller.scene?.deal.rules };
      const fields = Object.entries(book.allowed).map(([rule, allowed]) =>
        ruleField(rule, allowed, current[rule]),
      );
      return html`
        <div class="rows">${Object.entries(book.presets).map(presetRow)}</div>
        <h3>${t("rules.own")}</h3>
        <p>${t("rules.noPoints")}</p>
        ${form(fields, t("rules.play"), play)}`;
    },
  });
}

/**
 * @param {string} rule
 * @param {Rulebook["allowed"][string]} allowed
 * @param {string | number} value
 */
function ruleField(rule, allowed, value) {
  const label = t(`rule.${rule}`);
  if (Array.isArray(allowed)) {
    return selectField(
      label,
      rule,
      allowed.map((each) => [each, rulePhrase(rule, each)]),
      value,
    );
  }
  return html`
    <label class="form-field">${label}
      <input name=${rule} inputmode="numeric" value=${value}>
    </label>`;
}
