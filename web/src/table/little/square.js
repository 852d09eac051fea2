// A kind of game's facts, as cards. The album, the ending and the parent's report all show them.

import { html, nothing, svg } from "lit-html";
import { t } from "../../words/i18n.js";
import { kindName } from "../../words/rules.js";
import { indexOf, written } from "../../words/table.js";
import { pipsOf } from "../pips.js";

/** @import { FactCard, Ruleset, Square } from "../../python/bridge.js" */

const LARGEST_PIP = 40;

/**
 * @param {Square} square
 * @param {Ruleset} rules
 */
export function squareView({ kind, heads, rows }, rules) {
  const { looks, sign } = rules.kind;
  if (looks !== "table") {
    /** @param {FactCard} card */
    const item = (card) => html`
      <li><span role="img" aria-label=${labelOf(card, rules)}>${looseCard(card, rules)}</span>
        ${looks === "names" ? html`<small aria-hidden="true">${factName(card, rules)}</small>` : nothing}</li>`;
    return html`<ul class="square loose ${looks}" data-kind=${kind}>${rows.flat().map(item)}</ul>`;
  }
  /** @param {FactCard} card */
  const cell = (card) => html`
    <td class="fact ${card.state}" aria-label=${labelOf(card, rules)}>${indexOf(card.shows[0])}</td>`;
  /** @type {(row: FactCard[], at: number) => unknown} */
  const line = (row, at) =>
    html`<tr><th scope="row">${indexOf(heads[at])}</th>${row.map(cell)}</tr>`;
  return html`
    <table class="square" data-kind=${kind} aria-label=${kindName(kind)} translate="no">
      <tr><th>${sign}</th>${heads.map((head) => html`<th scope="col">${indexOf(head)}</th>`)}</tr>
      ${rows.map(line)}
    </table>`;
}

/**
 * A card away from its table, which has to show the whole fact.
 * @param {FactCard} card
 * @param {Ruleset} rules
 */
export const looseCard = (card, rules) =>
  html`<span class="fact ${card.state}">${faceOf(card, rules)}</span>`;

/**
 * "7 × 8", "6 and 9" or "the same top".
 * @param {FactCard} card
 * @param {Ruleset} rules
 */
export function factName({ fact }, rules) {
  if (rules.kind.looks === "names") return t(`pair.${fact[0]}`);
  const [one, other] = fact.map(indexOf);
  return rules.kind.sign ? written(fact, rules) : t("tutor.pair", { one, other });
}

/** @type {(card: FactCard, rules: Ruleset) => string} */
const labelOf = (card, rules) => `${factName(card, rules)}: ${t(`card.${card.state}`)}`;

/**
 * @param {FactCard} card
 * @param {Ruleset} rules
 */
function faceOf({ fact, shows }, { kind }) {
  if (kind.looks === "pips") return fact.map(Number).map(pipCard);
  if (kind.sign && !kind.isFraction) return html`<b>${fact.join(kind.sign)}</b>`;
  return (kind.isFraction ? shows : fact.map(indexOf)).map((each) => html`<b>${each}</b>`);
}

/** @param {number} number */
function pipCard(number) {
  /** @param {import("../pips.js").Pip} pip */
  const dot = ({ x, y, size }) =>
    svg`<circle cx=${x * 1.25} cy=${y} r=${Math.min(Math.abs(size) * 0.52, LARGEST_PIP)}/>`;
  return html`<svg viewBox="-105 -155 210 310">${pipsOf(number).map(dot)}</svg>`;
}
