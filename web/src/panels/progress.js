// What the tutor knows of a child, in plain words and one picture.

import { html, nothing } from "lit-html";
import { words } from "../ui/templates.js";
import { language, t } from "../words/i18n.js";
import { indexOf, written } from "../words/table.js";
import { button } from "./parts.js";

/** @import { DayTotal, Progress, Ruleset, Shortcut, Step, Topic } from "../python/bridge.js" */

/**
 * @param {Progress} progress
 * @param {Record<string, Ruleset>} kinds
 * @param {(kind: string) => unknown} start
 */
export function progressView(progress, kinds, start) {
  const { today, days, topics, habit, shortcut, hasOnlyTaps, step } = progress;
  const isEarly = !topics.length && !habit && !shortcut && !hasOnlyTaps;
  return html`
    <section class="progress" data-testid="progress">
      <h3>${words(t(today.asked ? "tutor.today" : "tutor.notToday", { ...today }))}</h3>
      ${shortcut ? shortcutView(shortcut, kinds[progress.kind]) : nothing}
      ${days.length ? chart(days) : nothing}
      ${habit ? html`<p>${words(t(`habit.${habit}`))}</p>` : nothing}
      ${hasOnlyTaps ? html`<p>${words(t("tutor.onlyTaps"))}</p>` : nothing}
      ${step ? suggestion(step, start) : nothing}
      ${topics.map((topic) => topicView(topic, kinds[topic.kind]))}
      ${isEarly ? html`<p>${words(t("tutor.early"))}</p>` : nothing}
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
      <time datetime=${day}>${dates.format(new Date(`${day}T12:00`))}</time>
    </li>`;
  return html`<ol class="first-tries" aria-label=${t("tutor.days")}>${days.map(bar)}</ol>`;
}

/**
 * @param {Topic} topic
 * @param {Ruleset} rules
 */
function topicView({ kind, facts, known, knows, mixesUp }, rules) {
  /** @param {string[]} ranks */
  const fact = (ranks) => html`<li>${words(factOf(ranks, rules))}</li>`;
  const knowing = t(rules.kind.isFraction ? "tutor.knowsKinds" : "tutor.knows", { known, facts });
  /**
   * @param {string} style
   * @param {string} text
   * @param {string[][]} list
   */
  const line = (style, text, list) =>
    html`<p>${words(text)}</p><ul class="facts ${style}">${list.map(fact)}</ul>`;
  return html`
    <h4>${words(t(`kind.${kind}`))}</h4>
    ${known ? line("knows", knowing, knows) : nothing}
    ${mixesUp.length ? line("mixes-up", t("tutor.mixesUp"), mixesUp) : nothing}`;
}

/**
 * @param {string[]} fact Its two ranks or, for fractions, the name of a kind of pair.
 * @param {Ruleset} rules
 */
function factOf(fact, rules) {
  if (rules.kind.isFraction) return t(`pair.${fact[0]}`);
  const [one, other] = fact.map(indexOf);
  return rules.sign ? written(fact, rules) : t("tutor.pair", { one, other });
}

/**
 * @param {Step} step
 * @param {(kind: string) => unknown} start
 */
const suggestion = ({ way, kind }, start) => html`
  <p class="quote">${words(t(`tutor.${way}`))}</p>
  ${button(t("tutor.try", { kind: t(`kind.${kind}`) }), () => start(kind), "primary")}`;
