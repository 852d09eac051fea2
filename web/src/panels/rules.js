// One game without questions: its single rules, its odds, and Play.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { icon, words } from "../ui/templates.js";
import { explain, t } from "../words/i18n.js";
import { byHand, rulePhrase, rulePhrases, rulesName } from "../words/rules.js";
import { presetPicture } from "./kinds.js";
import { followOdds } from "./live-odds.js";
import { oddsView } from "./odds.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { selectField, toggle } from "./parts.js";

/** @import { App } from "../main.js" */
/** @import { Odds, Preset, RuleChanges, Rulebook, Ruleset } from "../python/bridge.js" */

/**
 * @param {App} app
 * @param {Rulebook} book
 * @param {Ruleset} start
 * @param {boolean} [isUnfolded] Whether the single rules show from the start.
 */
export function openKind(app, { presets, allowed, own }, start, isUnfolded = false) {
  const { python, settings } = app;
  /** Rules as picked or typed since the start: Python says what they all amount to. */
  const changes = signal(/** @type {RuleChanges} */ ({}));
  const picked = () => ({ ...start.houseRules, ...changes.value });
  const odds = signal(/** @type {Odds | undefined} */ (undefined));
  const isOpen = signal(isUnfolded);
  const shown = () => odds.value ?? start;
  /** Why the picked rules have no odds, which leaves those shown out of date. */
  const refusal = signal(/** @type {unknown} */ (undefined));

  /** @param {import("./panel.js").Panel} panel */
  function setUp(panel) {
    panel.load((run) =>
      followOdds(python, picked(), run, (latest) => {
        if (refusal.value) panel.say("");
        odds.value = latest;
        refusal.value = undefined;
      }).catch((error) => {
        if (!run.aborted) refusal.value = error;
      }),
    );
    /**
     * A number that is half typed is no mistake yet, so a refusal is told once the field is left.
     */
    const tellRefusal = () => refusal.value && panel.say(explain(refusal.value), true);

    async function play() {
      const session = app.seat.session.peek();
      const { rules, preset } = await python.call("deal", { rules: picked() });
      if (panel.signal.aborted) return;
      // The family's mix changes only when it is the one being edited, or there is none yet.
      const isNewMix = !preset && Object.keys(changes.value).length > 0;
      if (isNewMix && (!own || start === own)) settings.change({ rules });
      closePanels();
      await session.newGame(rules);
    }
    /** @param {SubmitEvent} event */
    function submit(event) {
      event.preventDefault();
      attempt(play);
    }

    /** @param {[string, Rulebook["allowed"][string]]} entry */
    const field = ([rule, values]) =>
      ruleField(rule, values, { ...start.inForce, ...changes.value }, (value) => {
        changes.value = { ...changes.value, [rule]: value };
      });
    return () => html`
      <form class="stack kind ${refusal.value ? "stale" : ""}" novalidate @submit=${submit} @focusout=${tellRefusal}>
        <div class="about ${isOpen.value ? "unfolded" : ""}">${presetPicture(shown())}<p>${about(shown())}</p></div>
        <details ?open=${isUnfolded} @toggle=${(/** @type {any} */ event) => (isOpen.value = event.target.open)}>
          ${summary(icon("sliders-horizontal"), t("rules.own"))}${Object.entries(allowed).map(field)}
        </details>
        <details>
          ${summary(icon("chart-no-axes-column"), t("odds.title"))}
          <div class="odds" ?inert=${!!refusal.value}>${odds.value && oddsView(python, odds.value)}</div>
        </details>
        <div class="decision">
          ${length(presets[shown().preset ?? ""] ?? odds.value)}
          <button class="button primary">${t("action.play")}</button>
        </div>
      </form>`;
  }
  showPanel(app, () => rulesName(shown()), setUp);
}

/** @param {Ruleset} ruleset */
const about = ({ preset, houseRules }) =>
  preset
    ? words(t(`preset.${preset}.about`))
    : html`<b class="mix">${words(rulePhrases(houseRules).join(" · "))}</b> ${t("rules.noPoints")}`;

/**
 * @param {unknown} picture
 * @param {string} title
 */
const summary = (picture, title) =>
  html`<summary>${picture}${title}${icon("chevron-down")}</summary>`;

/** @param {Preset | Odds | undefined} typical */
function length(typical) {
  if (!typical) return nothing;
  return html`<span>
    <b>${words(t("rules.byHand", { time: byHand(typical) }))}</b>
    <small>${words(t("count.rounds", { count: typical.rounds }))}</small>
  </span>`;
}

/**
 * A number is typed, a rule with two values is a switch, and the others are lists.
 * @param {string} rule
 * @param {Rulebook["allowed"][string]} values
 * @param {RuleChanges} picked
 * @param {(value: string | number) => void} pick
 */
function ruleField(rule, values, picked, pick) {
  const label = t(`rule.${rule}`);
  const value = picked[rule];
  if (!Array.isArray(values)) {
    return html`
      <label class="form-field">${label}
        <input name=${rule} inputmode="numeric" autocomplete="off" value=${value}
          @input=${(/** @type {any} */ event) => pick(event.target.value)}>
      </label>`;
  }
  if (values.length === 2) return toggle(label, value === values[1], (isOn) => pick(values[+isOn]));
  /** @type {[string, string][]} */
  const options = values.map((each) => [
    String(each),
    rule === "deck" ? t(`rule.deck.${each}`) : rulePhrase(rule, each),
  ]);
  return selectField(label, rule, options, String(value), pick);
}
