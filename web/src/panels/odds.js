// The figures of a mix of rules, and its games' lengths beside Classic's.

import { html, svg } from "lit-html";
import { autoPlaySeconds } from "../game/pace.js";
import { definitions, words } from "../ui/templates.js";
import { formatNumber, t } from "../words/i18n.js";
import { percent } from "../words/rules.js";

/** @import { Band, Odds } from "../python/bridge.js" */

/** How long Auto-play takes over such a game. @param {{rounds: number, wars: number}} typical */
export function timeOf({ rounds, wars }) {
  const seconds = autoPlaySeconds(rounds, wars);
  return seconds < 57.5
    ? t("count.seconds", { count: Math.round(seconds / 5) * 5 || 1 })
    : t("count.minutes", { count: Math.round(seconds / 60) });
}

/** @param {Odds} odds */
export const oddsView = (odds) => html`
  ${definitions("tiles", [
    [t("odds.rounds"), words(t("count.rounds", { count: odds.rounds }))],
    [t("odds.time"), words(timeOf(odds))],
    [t("odds.limit"), words(percent(odds.atLimit))],
    [t("odds.wars"), words(formatNumber(Math.round(odds.wars * 10) / 10))],
  ])}
  ${histogram(odds.bands)}
  <p class="fine" data-testid="odds-games" data-games=${odds.games}>
    ${words(t("odds.games", { count: odds.games }))}
  </p>`;

/** @param {Band[]} bands */
function histogram(bands) {
  const tallest = Math.max(...bands.flatMap(({ share, classic }) => [share, classic]));
  /** @param {string} style @param {number} x @param {number} share */
  const bar = (style, x, share) =>
    svg`<rect class=${style} x=${x} width="0.4" y=${1 - share / tallest} height=${share / tallest} />`;
  const spoken = bands.map(({ most, share, classic }, index) => {
    const least = (bands[index - 1]?.most ?? 0) + 1;
    return t("odds.band", { least, most, share: percent(share), classic: percent(classic) });
  });
  return html`
    <figure class="histogram">
      <figcaption class="fine">
        <span>${t("odds.lengths")}</span>
        <span class="key own">${t("odds.own")}</span>
        <span class="key classic">${t("preset.classic")}</span>
      </figcaption>
      <svg viewBox="0 0 ${bands.length} 1" preserveAspectRatio="none" role="img"
        aria-label=${spoken.join(" ")}>
        ${bands.map(({ share, classic }, index) => [
          bar("own", index + 0.1, share),
          bar("classic", index + 0.5, classic),
        ])}
      </svg>
      <div class="axis" aria-hidden="true">${bands.map(({ most }) => html`<span>${most}</span>`)}</div>
    </figure>`;
}
