// An ending: the verdict, the game's shape with its great moment, and one next step.

import { find, setIcon, setText } from "../ui/dom.js";
import * as words from "../words/ending.js";
import { t } from "../words/i18n.js";
import { friendOf } from "../words/links.js";
import { drawChart } from "./chart.js";
import { celebrate } from "./confetti.js";
import { focusFlipFrom } from "./keyboard.js";
import { announce } from "./scoreboard.js";

/** @import { Save, Verdict } from "../python/bridge.js" */
/** @import { Table } from "./parts.js" */

/**
 * @param {Table} table
 * @param {import("../game/game.js").Scene} scene
 * @param {Save | undefined} save A replay has none.
 * @param {boolean} isNews Whether the game ended just now.
 */
export function openEnding(table, { frame, deal }, save, isNews) {
  const verdict = /** @type {Verdict} */ (frame.ending);
  const { winner, reason, chart, moment } = verdict;
  const opponent = friendOf(deal.challenge);
  table.isEnded = true;
  table.root.classList.add("ended");
  find("#ending").hidden = false;
  const texts = {
    "#verdict": words.verdictOf(verdict, opponent),
    "#reason": words.reasonFor(verdict, opponent),
    "#award": words.awardFor(save),
    "#occasion": words.occasionOf(deal, save),
    "#moment": words.momentOf(verdict, opponent),
    "#rarity": words.rarityOf(verdict),
    "#facts": words.factsOf(verdict),
  };
  for (const [selector, text] of Object.entries(texts)) setText(find(selector), text);
  Object.assign(find("#result").dataset, { testid: "result", winner, reason });
  find("#winner").className = `portrait ${winner}`;
  find("#award").dataset.reason = save?.award?.reason ?? "";

  const placeOf = drawChart(find("#shape"), chart);
  find("#star").hidden = !moment;
  if (moment) Object.assign(find("#star").style, placeOf(moment.round, moment.lead));
  showNextStep(Boolean(save?.challenge));

  const isBusyElsewhere = document.activeElement?.matches("#timeline *, dialog *");
  if (isNews || !isBusyElsewhere) find("#verdict").focus();
  announce(table, `${texts["#verdict"]} ${texts["#reason"]}`);
  if (!isNews) return;
  table.sound.play(winner === "you" ? "win" : "loss");
  if (winner === "you") celebrate();
}

/** @param {Table} table */
export function closeEnding(table) {
  if (!table.isEnded) return;
  table.isEnded = false;
  table.root.classList.remove("ended");
  focusFlipFrom(find("#ending"));
  find("#ending").hidden = true;
  delete find("#result").dataset.testid;
  showMore(false);
  find("#confetti").replaceChildren();
}

/**
 * Show the rest of the game's story, or hide it. It takes the chart's place, so no button moves.
 */
export function showMore(isOpen = !find("#app").classList.contains("more")) {
  find("#more").setAttribute("aria-expanded", String(isOpen));
  find("#app").classList.toggle("more", isOpen);
}

/** @param {boolean} isRematch */
function showNextStep(isRematch) {
  find("#next").dataset.action = isRematch ? "rematch" : "newGame";
  setIcon(find("#next"), isRematch ? "send" : "play");
  setText(find("#next span"), t(isRematch ? "challenge.rematch" : "action.playAgain"));
}
