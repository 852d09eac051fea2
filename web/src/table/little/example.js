// The worked round that comes before a child's first game of a kind. It plays by itself, and Flip
// starts the game at any time.

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { task } from "../../tasks.js";
import { icon } from "../../ui/templates.js";
import { t } from "../../words/i18n.js";
import { indexOf, sentence, spokenHand } from "../../words/table.js";
import { blankCard, showFace } from "../faces.js";
import { SIDES } from "../parts.js";
import { onTap } from "../tap.js";

/** @import { Deal, Example, Side } from "../../python/bridge.js" */
/** @typedef {Example & {deal: Deal, onlyTaps?: boolean, cards: Record<Side, Element[]>}} Worked */

const SUITS = { you: "H", computer: "S" };
/** Wide enough for a card to be drawn with its pips. */
const FULL_FACE_PX = 100;

/**
 * @param {import("../../game/session.js").Session} session
 * @param {import("../../game/session.js").PupilsPart} pupil
 * @param {(text: string) => void} speak
 */
export function followExample(session, pupil, speak) {
  const worked = signal(/** @type {Worked | undefined} */ (undefined));
  const showings = signal(0);
  const firstDeal = computed(() => {
    const { deal, frame } = session.scene.value ?? {};
    const hasPlayed = deal && session.player.value.learning?.kinds[deal.kind.name];
    return frame?.position === 0 && !hasPlayed && !pupil.isAsleep.value ? deal : undefined;
  });

  task(async (run) => {
    const deal = firstDeal.value;
    worked.value = undefined;
    if (!deal) return;
    // The game goes on without it. If Python has failed, the next flip will say so.
    const { seed, rules, chosen } = deal;
    const example = await session.python
      .call("example", { seed, rules, chosen })
      .catch(() => undefined);
    if (!example || run.aborted) return;
    const [you, computer] = SIDES.map((side) => example[side].map((rank) => cardOf(rank, side)));
    const { onlyTaps } = session.player.peek();
    worked.value = { ...example, deal, onlyTaps, cards: { you, computer } };
    speak(wordsOf(worked.value));
  }, session.signal);

  // A child will try tapping it, and that must not go unanswered.
  function showAgain() {
    showings.value++;
    if (worked.value) speak(wordsOf(worked.value));
  }
  onTap(".worked", showAgain, session.signal);

  return {
    isShown: computed(() => Boolean(worked.value)),
    words: () => (worked.value ? wordsOf(worked.value) : t("little.start")),
    view: () => (worked.value ? keyed(showings.value, viewOf(worked.value)) : nothing),
  };
}

/** @param {Worked} worked */
function wordsOf({ you, computer, values, deal, onlyTaps }) {
  const [high, low] = [you, computer].map((ranks) =>
    deal.kind.sign ? spokenHand(ranks.map(Number), deal) : indexOf(ranks[0]),
  );
  if (!deal.kind.hasValue) {
    return t("little.example", { fact: sentence(t("say.more", { high, low })) });
  }
  const fact = t("little.is", { hand: high, value: values[0] });
  const value = onlyTaps ? t("little.look", { fact }) : t("little.exampleValue", { fact });
  return deal.chosen ? value : `${value} ${t("little.exampleSide")}`;
}

/** @param {Worked} worked */
function viewOf({ cards, values, deal, onlyTaps }) {
  const keys = deal.kind.hasValue && !onlyTaps ? keysFor(values[0]) : nothing;
  // With chosen numbers no side is tapped, so only the child's own is shown.
  const tap = deal.chosen
    ? nothing
    : html`<i class="ring">${icon("star")}</i><i class="finger"></i>`;
  const [yours, theirs] = SIDES.map((side, place) => {
    const [first, second] = cards[side];
    return html`<div class="shown ${side}">
      <span>${first}</span>
      ${second ? html`<i class="sign">${deal.kind.sign}</i><span>${second}</span>` : nothing}
      ${deal.kind.hasValue ? html`<b class="makes">${values[place]}</b>` : nothing}
      ${side === "you" ? [keys, tap] : nothing}
    </div>`;
  });
  const against = html`<b class="asks"><span>?</span><span>></span></b>${theirs}`;
  return html`<div class="worked" aria-hidden="true" translate="no"><div>
    ${yours}${deal.chosen ? nothing : against}
  </div></div>`;
}

/**
 * The keys of the number pad that give this value. They press themselves, one after another.
 * @param {number} value
 */
function keysFor(value) {
  /** @type {(label: unknown, turn: number) => unknown} */
  const key = (label, turn) => html`<b .style=${`--turn: ${turn}`}>${label}</b>`;
  return html`<p class="keys">${[...String(value), icon("check")].map(key)}</p>`;
}

/**
 * @param {string} rank
 * @param {Side} side
 */
function cardOf(rank, side) {
  const card = blankCard();
  showFace(card, rank + SUITS[side], rank, FULL_FACE_PX);
  return card.children[0];
}
