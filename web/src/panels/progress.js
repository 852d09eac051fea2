// What the tutor knows of a child, in plain words and pictures.

import { html, nothing } from "lit-html";
import { noonOn } from "../calendar.js";
import { factName, squareView } from "../table/little/square.js";
import { words } from "../ui/templates.js";
import { language, t } from "../words/i18n.js";
import { kindName } from "../words/rules.js";
import { written } from "../words/table.js";
import { keyTo, pageTabs } from "./album.js";
import { button } from "./parts.js";

/** @import { DayTotal, Progress, Ruleset, Shortcut, Step, Topic } from "../python/bridge.js" */

/**
 * @param {Progress} progress
 * @param {Record<string, Ruleset>} kinds
 * @param {import("@preact/signals-core").Signal<number>} page Which of the topics is shown.
 * @param {(kind: string) => unknown} start
 */
export function progressView(progress, kinds, page, start) {
  const { today, days, topics, habit, shortcut, hasOnlyTaps, step } = progress;
  const topic = topics[page.value] ?? topics[0];
  return html`
    <section class="progress" data-testid="progress">
      <h3>${words(t(today.asked ? "tutor.today" : "tutor.notToday", { ...today }))}</h3>
      ${shortcut ? shortcutView(shortcut, kinds[progress.kind]) : nothing}
      ${habit ? html`<p>${words(t(`habit.${habit}`))}</p>` : nothing}
      ${hasOnlyTaps ? html`<p>${words(t("tutor.onlyTaps"))}</p>` : nothing}
      ${step ? suggestion(step, start) : nothing}
      ${pageTabs(topics, page)}
      ${topicView(topic, kinds[topic.kind], today.day)}
      ${days.length ? chart(days) : nothing}
      ${button(t("tutor.print"), () => print())}
    </section>`;
}

/**
 * What the child does, a round of their own that shows it, and something to try.
 * @param {Shortcut} shortcut
 * @param {Ruleset} rules
 */
function shortcutView({ name, you, computer, given, right }, rules) {
  const [yours, theirs] = [you, computer].map((ranks) => written(ranks, rules));
  const [tapped, other] = given === "you" ? [yours, theirs] : [theirs, yours];
  const round =
    typeof given === "number"
      ? t("shortcut.gave", { hand: yours, given, right })
      : t(right === "equal" ? "shortcut.missedTie" : "shortcut.tapped", { tapped, other });
  return html`
    <div class="shortcut">
      <p><b>${words(t(`shortcut.${name}`))}</b> ${words(round)}</p>
      <p>${words(t(`shortcut.${name}.try`))}</p>
    </div>`;
}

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
      <time datetime=${day}>${dates.format(noonOn(day))}</time>
    </li>`;
  return html`<ol class="first-tries" aria-label=${t("tutor.days")}>${days.map(bar)}</ol>`;
}

/**
 * @param {Topic} topic
 * @param {Ruleset} rules
 * @param {string} day
 */
function topicView(topic, rules, day) {
  const { kind, facts, known, mixesUp } = topic;
  const date = noonOn(day).toLocaleDateString(language.value, { dateStyle: "long" });
  const mixUps = html`
    <p>${words(t("tutor.mixesUp"))}</p>
    <ul class="mixes-up">${mixesUp.map((card) => html`<li>${words(factName(card, rules))}</li>`)}</ul>`;
  return html`
    <h4>${words(t(known ? "tutor.known" : "tutor.early", { kind: kindName(kind), known, facts }))}</h4>
    <p class="fine">${words(t("tutor.estimate", { date }))}</p>
    ${squareView(topic, rules)}
    ${keyTo(["known", "mixedUp", "unsure", "notSeen"])}
    ${mixesUp.length ? mixUps : nothing}`;
}

/**
 * @param {Step} step
 * @param {(kind: string) => unknown} start
 */
const suggestion = ({ way, kind }, start) => html`
  <p class="quote">${words(t(`tutor.${way}`))}</p>
  ${button(t("tutor.try", { kind: kindName(kind) }), () => start(kind), "primary")}`;
