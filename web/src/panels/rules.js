// The rules panel: the presets, the single rules folded away, and the odds of whatever is picked.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { deal, game } from "../game/current.js";
import { python } from "../python/python.js";
import { download } from "../ui/download.js";
import { icon, words } from "../ui/templates.js";
import { explain, t } from "../words/i18n.js";
import { rulePhrase, rulePhrases, rulesName } from "../words/rules.js";
import { followOdds } from "./live-odds.js";
import { oddsView, timeOf } from "./odds.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";

/** @import { Odds, Preset, RuleChanges, Rulebook } from "../python/bridge.js" */

export const openRules = () => showPanel("rules.title", setUp);

/** @param {import("./panel.js").Panel} panel */
function setUp(panel) {
  const book = panel.follow(() => python.call("rulebook", {}));
  /** Every rule's value, as picked or typed: Python says what they amount to. */
  const picked = signal(/** @type {RuleChanges} */ ({ ...deal.value?.inForce, seat: "first" }));
  const odds = signal(/** @type {Odds | undefined} */ (undefined));
  /** Why the picked rules have no odds, which leaves those shown out of date. */
  const refusal = signal(/** @type {unknown} */ (undefined));

  /** @param {RuleChanges} changes */
  function pick(changes) {
    picked.value = { ...picked.value, ...changes };
  }

  panel.follow((signal) =>
    followOdds(python, picked.value, signal, (latest) => {
      if (refusal.value) panel.say("");
      odds.value = latest;
      refusal.value = undefined;
    }).catch((error) => {
      if (!signal.aborted) refusal.value = error;
    }),
  );

  /** Half a number is no mistake yet, so a refusal is told once the field is left. */
  const tellRefusal = () => refusal.value && panel.say(explain(refusal.value), true);

  /** @param {SubmitEvent} event */
  function play(event) {
    event.preventDefault();
    attempt(async () => {
      const { rules } = await python.call("deal", { rules: picked.value });
      if (panel.signal.aborted) return;
      closePanels();
      await game.newGame(rules);
    });
  }

  /** @param {Odds} shown */
  async function saveGames({ rules, games, preset }) {
    const text = await python.call("odds_csv", { rules, games });
    download(`war-${preset ?? "house-rules"}-${games}-games.csv`, text, "text/csv");
  }

  /** @param {Rulebook} book @param {Odds} shown */
  const view = ({ presets, allowed }, shown) => html`
    <form class="stack rules" novalidate @submit=${play} @focusout=${tellRefusal}>
      <div class="presets" role="radiogroup" aria-labelledby="panel-title">
        ${Object.values(presets).map((preset) =>
          presetChoice(preset, refusal.value ? null : shown.preset, deal.value?.preset, pick),
        )}
      </div>
      <p class="about">${words(about(shown))}</p>
      <details>
        <summary>${icon("sliders-horizontal")}${t("rules.own")}${icon("chevron-down")}</summary>
        ${Object.entries(allowed).map(([rule, values]) => ruleField(rule, values, picked.value[rule], pick))}
      </details>
      <section class="odds ${refusal.value ? "stale" : ""}" aria-labelledby="odds-title" ?inert=${!!refusal.value}>
        <h3 id="odds-title">${t("odds.title")}</h3>
        ${oddsView(shown)}
        ${button(t("odds.download"), () => saveGames(shown))}
      </section>
      <div class="decision">
        <span>${refusal.value ? nothing : inShort(shown)}</span>
        <button class="button primary">${t("action.play")}</button>
      </div>
    </form>`;

  return () => (book.value && odds.value ? view(book.value, odds.value) : waiting());
}

/** @param {Odds} odds */
const about = ({ preset, rules }) =>
  preset
    ? t(`preset.${preset}.about`)
    : `${rulePhrases(rules).join(" · ")}. ${t("rules.noPoints")}`;

/** Stays in sight while single rules are changed. @param {Odds} odds */
const inShort = (odds) => html`
  <b>${words(rulesName(odds))}</b>
  <small>${words(`≈ ${t("count.rounds", { count: odds.rounds })} · ${timeOf(odds)}`)}</small>`;

/**
 * @param {Preset} choice @param {string | null} picked @param {string | null | undefined} inPlay
 * @param {(changes: RuleChanges) => void} pick
 */
const presetChoice = (choice, picked, inPlay, pick) => html`
  <label>
    <input type="radio" name="preset" .checked=${live(choice.preset === picked)}
      @change=${() => pick({ ...choice.inForce })}>
    <span>
      <b>${rulesName(choice)}</b>
      <small>${words(choice.preset === inPlay ? t("rules.inPlay") : `≈ ${timeOf(choice)}`)}</small>
    </span>
  </label>`;

/**
 * A number is typed, a rule with two values is a switch, and the others are lists.
 * @param {string} rule @param {Rulebook["allowed"][string]} values @param {string | number} value
 * @param {(changes: RuleChanges) => void} pick
 */
function ruleField(rule, values, value, pick) {
  const label = t(`rule.${rule}`);
  /** @param {any} event */
  const take = (event) => pick({ [rule]: event.target.value });
  if (!Array.isArray(values)) {
    return html`
      <label class="form-field">${label}
        <input name=${rule} inputmode="numeric" autocomplete="off" .value=${live(String(value))}
          @input=${take}>
      </label>`;
  }
  if (values.length === 2) {
    return html`
      <label class="toggle">${label}
        <input type="checkbox" name=${rule} .checked=${live(value === values[1])}
          @change=${(/** @type {any} */ event) => pick({ [rule]: values[+event.target.checked] })}>
      </label>`;
  }
  const options = values.map(
    (each) => html`
      <option value=${each} .selected=${String(each) === String(value)}>
        ${rule === "deck" ? t(`rule.deck.${each}`) : rulePhrase(rule, each)}
      </option>`,
  );
  return html`
    <label class="form-field">${label}<select name=${rule} @change=${take}>${options}</select></label>`;
}
