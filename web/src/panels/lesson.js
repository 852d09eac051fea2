// Choosing what is practised: a kind of game and, if it has them, some of its numbers.

import { html, nothing } from "lit-html";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { kindName, numbersIn } from "../words/rules.js";
import { selectField } from "./parts.js";

/** @import { KindOfGame, Ruleset } from "../python/bridge.js" */
/**
 * A kind's name, and any numbers, such as "times=3,4,8".
 * @typedef {{kind: string, chosen?: string}} Choice
 */

/**
 * @param {Record<string, Ruleset>} kinds
 * @param {Choice} choice
 * @returns {import("../game/pupil.js").Lesson}
 */
export const lessonFor = (kinds, { kind, chosen }) => ({ rules: kinds[kind].rules, chosen });

/**
 * @param {Record<string, Ruleset>} kinds
 * @param {Choice} choice
 * @param {(choice: Choice) => unknown} choose
 */
export function lessonFields(kinds, choice, choose) {
  /** @type {[string, string][]} */
  const options = Object.keys(kinds).map((kind) => [kind, kindName(kind)]);
  return html`
    ${selectField(t("tutor.kind"), "kind", options, choice.kind, (kind) => choose({ kind }))}
    ${numbersField(kinds[choice.kind].kind, choice.chosen, choose)}`;
}

/**
 * One row, which unfolds into a key for each number. With none of them down, all are practised.
 * @param {KindOfGame} kind
 * @param {string | undefined} chosen
 * @param {(choice: Choice) => unknown} choose
 * @param {boolean} [isAsBefore] Nothing has been picked yet, and some players have their own.
 */
export function numbersField({ name, toChoose }, chosen, choose, isAsBefore = false) {
  if (!toChoose) return nothing;
  const { key, numbers } = toChoose;
  const picked = numbersIn(chosen);
  /** @param {number} number */
  function press(number) {
    const now = numbers.filter((each) => picked.includes(each) !== (each === number));
    choose({ kind: name, chosen: now.length ? `${key}=${now}` : undefined });
  }
  /** @param {number} number */
  const numberKey = (number) => html`
    <button type="button" aria-pressed=${picked.includes(number)} @click=${() => press(number)}>${number}</button>`;
  return html`
    <details class="numbers">
      <summary>${words(t(`chosen.${key}`))} <b>${words(picked.join(", ") || t(isAsBefore ? "chosen.asBefore" : "chosen.all"))}</b>${icon("chevron-down")}</summary>
      <div role="group" aria-label=${t(`chosen.${key}`)}>
        ${numbers.map(numberKey)}
        <button type="button" class="all" aria-pressed=${!chosen && !isAsBefore} @click=${() => choose({ kind: name })}>${t("chosen.all")}</button>
      </div>
      <p class="fine">${t("chosen.about")}</p>
    </details>`;
}
