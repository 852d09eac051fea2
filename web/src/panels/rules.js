// The rules panel: the presets, the single rules folded away, and the odds of whatever is picked.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, words } from "../page/dom.js";
import { download } from "../page/download.js";
import { explain, t } from "../words/i18n.js";
import { rulePhrase, rulePhrases, rulesName, timeOf } from "../words/rules.js";
import { followOdds } from "./live-odds.js";
import { oddsView } from "./odds.js";
import { attempt, closePanels, openPanel, redrawPanel, say } from "./panel.js";
import { button } from "./parts.js";

/** @import { Odds, Preset, RuleChanges, Rulebook } from "../python/bridge.js" */
/**
 * @typedef {object} Needs
 * @property {Pick<import("../python/python.js").Python, "call">} python
 * @property {import("../game/game.js").Game} game
 */

/** @param {Needs} needs */
export function openRules({ python, game }) {
  /** @type {Rulebook | undefined} */
  let book;
  /** Every rule's value, as picked or typed: Python says what they amount to. @type {RuleChanges} */
  let picked = {};
  /** @type {Odds | undefined} */
  let odds;
  /** Why the picked rules have no odds, which leaves those shown out of date. @type {unknown} */
  let refusal;
  let simulation = new AbortController();
  let isOpen = true;

  /** @param {RuleChanges} changes */
  function pick(changes) {
    picked = { ...picked, ...changes, seat: "first" };
    simulation.abort();
    simulation = new AbortController();
    const { signal } = simulation;
    followOdds(python, picked, signal, (latest) => {
      if (refusal) say("");
      [odds, refusal] = [latest, undefined];
      redrawPanel();
    }).catch((error) => {
      if (signal.aborted) return;
      refusal = error;
      redrawPanel();
    });
  }

  /** Half a number is no mistake yet, so a refusal is told once the field is left. */
  const tellRefusal = () => refusal && say(explain(refusal), true);

  /** @param {SubmitEvent} event */
  function play(event) {
    event.preventDefault();
    attempt(async () => {
      const { rules } = await python.call("deal", { rules: picked });
      if (!isOpen) return;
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
          presetChoice(preset, refusal ? null : shown.preset, game.scene?.deal.preset, pick),
        )}
      </div>
      <p class="about">${words(about(shown))}</p>
      <details>
        <summary>${icon("sliders-horizontal")}${t("rules.own")}${icon("chevron-down")}</summary>
        ${Object.entries(allowed).map(([rule, values]) => ruleField(rule, values, picked[rule], pick))}
      </details>
      <section class="odds ${refusal ? "stale" : ""}" aria-labelledby="odds-title" ?inert=${!!refusal}>
        <h3 id="odds-title">${t("odds.title")}</h3>
        ${oddsView(shown)}
        ${button(t("odds.download"), () => saveGames(shown))}
      </section>
      <div class="decision">
        <span>${refusal ? nothing : inShort(shown)}</span>
        <button class="button primary">${t("action.play")}</button>
      </div>
    </form>`;

  openPanel({
    title: () => t("rules.title"),
    async refresh() {
      book = await python.call("rulebook", {});
      if (isOpen) pick({ ...(game.scene?.deal ?? book.presets.classic).inForce });
    },
    view: () =>
      book && odds
        ? view(book, odds)
        : html`<p>${words(refusal ? explain(refusal) : t("loading.python"))}</p>`,
    closed() {
      isOpen = false;
      simulation.abort();
    },
  });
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
