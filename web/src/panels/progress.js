// What the tutor knows of a child, in plain words and one picture.

import { html, nothing } from "lit-html";
import { words } from "../ui/templates.js";
import { language, t } from "../words/i18n.js";
import { indexOf } from "../words/table.js";
import { button } from "./parts.js";

/** @import { DayTotal, Progress, Step, Topic } from "../python/bridge.js" */

/**
 * @param {Progress} progress
 * @param {(kind: string) => unknown} start
 */
export const progressView = ({ today, days, topics, habit, step }, start) => html`
  <section class="progress" data-testid="progress">
    <h3>${words(t(today.asked ? "tutor.today" : "tutor.notToday", { ...today }))}</h3>
    ${days.length ? chart(days) : nothing}
    ${habit ? html`<p>${words(t(`habit.${habit}`))}</p>` : nothing}
    ${step ? suggestion(step, start) : nothing}
    ${topics.length || habit ? topics.map(topicView) : html`<p>${t("tutor.early")}</p>`}
  </section>`;

/**
 * A bar for each day: all that was asked, filled as far as it was right.
 * @param {DayTotal[]} days
 */
function chart(days) {
  const most = Math.max(...days.map(({ asked }) => asked));
  const dates = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "short" });
  /** @param {DayTotal} total */
  const bar = ({ day, right, asked }) => html`
    <li>
      <b>${words(right)}</b> ${words(t("tutor.of", { asked }))}
      <svg aria-hidden="true" viewBox="0 ${-most} 1 ${most}" preserveAspectRatio="none">
        <rect y=${-asked} width="1" height=${asked}></rect>
        <rect y=${-right} width="1" height=${right} class="right"></rect>
      </svg>
      <time datetime=${day}>${dates.format(new Date(`${day}T12:00`))}</time>
    </li>`;
  return html`<ol class="first-tries" aria-label=${t("tutor.days")}>${days.map(bar)}</ol>`;
}

/** @param {Topic} topic */
function topicView({ kind, facts, known, knows, mixesUp }) {
  /** @param {string[]} ranks */
  const fact = ([one, other]) =>
    html`<li>${words(t(`kind.${kind}.fact`, { one: indexOf(one), other: indexOf(other) }))}</li>`;
  /**
   * @param {string} style
   * @param {string} text
   * @param {string[][]} list
   */
  const line = (style, text, list) =>
    html`<p>${words(text)}</p><ul class="facts ${style}">${list.map(fact)}</ul>`;
  return html`
    <h4>${words(t(`kind.${kind}`))}</h4>
    ${known ? line("knows", t("tutor.knows", { known, facts }), knows) : nothing}
    ${mixesUp.length ? line("mixes-up", t("tutor.mixesUp"), mixesUp) : nothing}`;
}

/**
 * @param {Step} step
 * @param {(kind: string) => unknown} start
 */
const suggestion = ({ way, kind }, start) => html`
  <p class="quote">${words(t(`tutor.${way}`))}</p>
  ${button(t("tutor.try", { kind: t(`kind.${kind}`) }), () => start(kind), "primary")}`;
