// The numbers and words around the cards.

import { html, nothing, render } from "lit-html";
import { find, icon, setText } from "../page/dom.js";
import { SIDES } from "../table/sides.js";
import { t } from "../words/i18n.js";
import { rulePhrases, rulesName } from "../words/rules.js";
import { warCry } from "../words/table.js";

/** @import { Frame } from "../python/bridge.js" */
/** @import { Scene } from "../game/game.js" */

const LIMIT_SHOWN_WITHIN = 200;

/** @param {string} name */
const field = (name) => find(`[data-testid=${name}]`);

/** @param {Scene} scene */
export function showRound({ deal, frame }) {
  setText(field("seed"), deal.seed);
  setText(field("round"), frame.round);
  setText(find("#rules-name"), deal.preset ? rulesName(deal) : rulePhrases(deal.rules).join(" · "));
  const left = deal.inForce.limit - frame.round;
  const isNear = left <= LIMIT_SHOWN_WITHIN && !frame.ending;
  setText(find("#rounds-left"), isNear ? t("tally.roundsLeft", { count: left }) : "");
}

/** What a war is for, while its deciding cards are still face down. @param {Frame} frame */
export function showStakes(frame) {
  showCaption(stakes(frame.battles - 1, frame));
}

/** What the turned cards decide. @param {Scene} scene */
export function showScore({ frame, mode }) {
  const lead = frame.you.count - frame.computer.count;
  setText(field("wars"), frame.wars);
  for (const side of SIDES) {
    setText(field(`${side}-count`), frame[side].count);
    find(`#seat-${side}`).classList.toggle("leading", side === "you" ? lead > 0 : lead < 0);
  }
  const total = frame.you.count + frame.computer.count + (frame.winner ? 0 : frame.stake);
  find("#tug").style.setProperty("--pull", String(lead / total));

  if (frame.tie) showCaption(stakes(frame.battles, frame));
  else if (frame.battles > 1) showCaption(t(`war.${frame.winner}`, { count: frame.stake }));
  else showCaption(frame.position === 0 && mode === "live" ? t("table.start") : undefined);
  find("#table").dataset.heat = String(frame.tie ? Math.min(frame.battles, 3) : 0);
}

/** @param {import("../storage/players.js").Player} player */
export function showPlayer(player) {
  setText(field("points"), player.totals.points);
  setText(find("#your-name"), player.name ?? t("side.you"));
}

/** @param {number} ties @param {Frame} frame */
const stakes = (ties, frame) =>
  html`${icon("swords")}<b>${warCry(ties)}</b> ${t("war.stake", { count: frame.stake })}`;

/** @param {unknown} content */
function showCaption(content) {
  render(content ? html`<span>${content}</span>` : nothing, find("#caption"));
}
