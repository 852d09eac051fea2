// The odds of a mix of rules: who wins, how that goes with the aces, and how long games are.

import { html, nothing } from "lit-html";
import { definitions, words } from "../ui/templates.js";
import { formatNumber, t } from "../words/i18n.js";
import { percent } from "../words/rules.js";
import { button } from "./parts.js";
import { saveSpreadsheet } from "./spreadsheet.js";

/** @import { Band, Chance, Odds } from "../python/bridge.js" */
/** @import { Caller } from "../python/python.js" */

/**
 * @param {Caller} python
 * @param {Odds} odds
 */
export const oddsView = (python, odds) => html`
  ${definitions("tiles", [
    [t("odds.you"), words(percent(odds.wins))],
    [t("odds.computer"), words(percent(1 - odds.wins))],
    [t("odds.limit"), words(percent(odds.atLimit))],
    [t("odds.wars"), words(formatNumber(odds.wars))],
  ])}
  <table class="shares" data-testid="odds-aces">
    <caption>${t("odds.aces")}</caption>
    ${odds.aces.map(acesRow)}
  </table>
  ${odds.level ? html`<p class="fine key">${words(t("odds.level", { share: percent(odds.level) }))}</p>` : nothing}
  <table class="shares">
    <caption>${t("odds.lengths")}</caption>
    ${odds.bands.map(bandRow)}
  </table>
  <p class="fine" data-testid="odds-games" data-games=${odds.games}>
    ${words(t("odds.games", { count: odds.games }))}
  </p>
  ${button(t("odds.download"), () => saveGames(python, odds))}`;

/**
 * @param {Chance} chance
 * @param {number} aces
 */
const acesRow = ({ games, wins, level }, aces) => html`
  <tr>
    <th scope="row">${t("count.aces", { count: aces })}
      <small>${words(t("count.games", { count: games }))}</small></th>
    <td>${bar(wins - level)}${bar(level)}</td>
    <td>${words(games ? percent(wins) : "–")}</td>
  </tr>`;

/** @param {Band} band */
const bandRow = ({ least, most, share }) => html`
  <tr><th scope="row">${least}–${most}</th><td>${bar(share)}</td><td>${words(percent(share))}</td></tr>`;

/**
 * The width is set as a property, because our security policy forbids `style` attributes.
 * @param {number} share
 */
const bar = (share) => html`<span class="share" .style=${`width: ${share * 100}%`}></span>`;

/**
 * @param {Caller} python
 * @param {Odds} odds
 */
async function saveGames(python, { rules, games, preset }) {
  const rows = await python.call("odds_rows", { rules, games });
  await saveSpreadsheet(`war-${preset ?? "house-rules"}-${games}-games`, rows);
}
