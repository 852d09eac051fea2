// An ending: the verdict, the game's shape with its great moment, and one next step.

import { player } from "../storage/players.js";
import { find, setIcon, setText } from "../ui/dom.js";
import * as words from "../words/ending.js";
import { t } from "../words/i18n.js";
import { drawChart } from "./chart.js";
import { celebrate } from "./confetti.js";
import { focusFlipFrom } from "./keyboard.js";
import * as little from "./little/little.js";
import { announce } from "./scoreboard.js";
import { playSound } from "./sound.js";

/** @import { Verdict } from "../python/bridge.js" */
/** @import { Scene } from "../game/looking-back.js" */

const [app, ending, result] = [find("#app"), find("#ending"), find("#result")];

/** @param {Scene} scene @param {Verdict} verdict @param {boolean} isNews Whether it ended just now. */
export function openEnding(scene, verdict, isNews) {
  app.classList.add("ended");
  ending.hidden = Boolean(player.value.little);
  if (player.value.little) return little.end(scene, isNews);
  const { opponent, save } = scene;
  const { winner, reason, chart, moment } = verdict;
  const texts = {
    "#verdict": words.verdictOf(verdict, opponent),
    "#reason": words.reasonFor(verdict, opponent),
    "#award": words.awardFor(scene),
    "#occasion": words.occasionOf(scene),
    "#moment": words.momentOf(verdict, opponent),
    "#rarity": words.rarityOf(verdict),
    "#facts": words.factsOf(verdict),
  };
  for (const [selector, text] of Object.entries(texts)) setText(find(selector), text);
  Object.assign(result.dataset, { testid: "result", winner, reason });
  find("#winner").className = `portrait ${winner}`;
  find("#award").dataset.reason = save?.award?.reason ?? "";

  const placeOf = drawChart(find("#shape"), chart);
  find("#star").hidden = !moment;
  if (moment) Object.assign(find("#star").style, placeOf(moment.round, moment.lead));
  const isRematch = Boolean(save && scene.challenge);
  find("#next").dataset.action = isRematch ? "rematch" : "newGame";
  setIcon(find("#next"), isRematch ? "send" : "play");
  setText(find("#next span"), t(isRematch ? "challenge.rematch" : "action.playAgain"));

  if (isNews || !document.activeElement?.matches("#timeline *, dialog *")) find("#verdict").focus();
  announce(`${texts["#verdict"]} ${texts["#reason"]}`);
  if (!isNews) return;
  playSound(winner === "you" ? "win" : "loss");
  if (winner === "you") celebrate();
}

export function closeEnding() {
  if (!app.classList.contains("ended")) return;
  app.classList.remove("ended");
  focusFlipFrom(ending);
  ending.hidden = true;
  delete result.dataset.testid;
  showMore(false);
  find("#confetti").replaceChildren();
}

/** The rest takes the chart's place, so no button moves. */
export function showMore(isOpen = !app.classList.contains("more")) {
  find("#more").setAttribute("aria-expanded", String(isOpen));
  app.classList.toggle("more", isOpen);
}
