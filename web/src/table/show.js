// Draws each scene: starts the cards moving, and times the score, sounds and ending to match.

import { beatOf, SHORTEST_BEAT_MS } from "../game/pace.js";
import { player } from "../storage/players.js";
import { settings } from "../storage/settings.js";
import { find } from "../ui/dom.js";
import { reasonFor, verdictOf } from "../words/ending.js";
import { captionOf, narrate, stakes } from "../words/table.js";
import { dealDecks, flyCards, layCards, markCards, SCRIPTS } from "./cards.js";
import { openChart, showChart } from "./chart.js";
import { showControls } from "./controls.js";
import { celebrate, hideEnding, isEnded, showEnding } from "./ending.js";
import { ask, dropQuestion } from "./little.js";
import { after, begin, cue } from "./motion.js";
import * as board from "./scoreboard.js";
import { playFlip, playSound } from "./sound.js";
import { speak } from "./speech.js";

/** @import { Scene } from "../game/looking-back.js" */

const DEAL_MS = 650;
/** However slow the beat, cards don't crawl: they arrive, and then rest. */
const LONGEST_MS = { round: 640, turnOver: 1100, war: 3000, hurried: 240 };
const LAST_LOOK_MS = 900;

/** @type {Scene | undefined} */
let shown;
let shownAt = 0;

/** @param {Scene} scene */
export function showScene(scene) {
  const before = shown;
  const { deal, frame, motion } = scene;
  if (before?.frame === frame && before.opponent === scene.opponent && motion !== "deal") {
    return begin(0);
  }
  const isFlip = motion === "hand" || motion === "auto";
  const [script, length] = timingOf(scene, before);
  begin(length);
  shown = scene;
  shownAt = performance.now();
  dropQuestion();
  hideEnding();
  if (before?.deal !== deal || !isFlip) board.showDeal(scene);
  if (scene.mode === "past") openChart(true);
  else if (before?.deal.link !== deal.link || motion === "deal") openChart(false);
  find("#app").classList.toggle("fresh", scene.latest.position === 0 && scene.mode === "live");

  const isQuestion = isAsked(scene);
  const follows = isFlip && before?.mode !== "past" && !(frame.battles > 1 && !before?.frame.tie);
  layCards(frame, deal, script, follows ? before?.frame : undefined);
  if (frame.position > 0 && !isQuestion) markCards(frame, isFlip ? script.shows || 1 : 0);
  if (isFlip) flyCards(script);
  else if (motion === "deal") dealDecks();
  if (motion !== "jump") playSound("swish");
  if (frame.battles > 1) board.showCaption(stakes(frame.battles - 1, frame), "war");

  const isNews = before?.deal.link === deal.link && !before.latest.ending;
  if (isQuestion) {
    const answered = () => {
      showOutcome(scene);
      after(frame.ending ? 2 * LAST_LOOK_MS : 0, () => end(scene, isNews));
    };
    return ask(scene, script.shows, answered);
  }
  cue(isFlip ? script.shows : 0, (isOnTime) => {
    showOutcome(scene);
    if (isFlip && isOnTime) playFlip(frame);
  });
  if (frame.ending && isFlip) after(length + LAST_LOOK_MS, () => end(scene, isNews));
  else end(scene, isNews);
}

/** After a change of language, or of who is playing. */
export function showAgain() {
  const scene = shown;
  begin(0);
  shown = undefined;
  if (scene) showScene({ ...scene, motion: "jump" });
}

/** Whether the last flip has been made, but its outcome is still to be seen. */
export const isEndingHeld = () => Boolean(shown?.frame.ending) && !isEnded();

/** A reopened game asks its question again, unless it is over. @param {Scene} scene */
function isAsked({ frame, mode, motion }) {
  const isOpen = motion === "hand" || (frame.position > 0 && !frame.ending);
  return Boolean(player.value.little) && mode === "live" && isOpen;
}

/**
 * @param {Scene} scene
 * @param {Scene | undefined} before
 * @returns {[import("./cards.js").Script, length: number]}
 */
function timingOf({ frame, deal, motion }, before) {
  if (motion === "deal") return [SCRIPTS.round, DEAL_MS];
  if (motion === "jump" || before?.mode === "past") return [SCRIPTS.round, 0];
  const beat = beatOf(frame, deal, motion === "hand" ? "hand" : settings.speed.value);
  // Under a drumming finger the faces change in place: readable, and with no flicker.
  const isDrumming = motion === "hand" && performance.now() - shownAt < SHORTEST_BEAT_MS;
  if (isDrumming && frame.battles === 1) return [SCRIPTS.round, 0];
  const isHurried = motion === "auto" && beat < LONGEST_MS.round;
  const turnsOver = frame.you.turnedOver || frame.computer.turnedOver;
  const kind = frame.battles > 1 ? "war" : isHurried ? "hurried" : turnsOver ? "turnOver" : "round";
  return [SCRIPTS[kind], Math.min(beat, LONGEST_MS[kind])];
}

/** All in one go, because each frame that changes the page has a fixed cost. @param {Scene} scene */
function showOutcome(scene) {
  const { frame, motion } = scene;
  board.showRound(scene);
  board.showScore(frame);
  // A flip that was cut short leaves the words to the next one.
  if (scene !== shown) return;
  if (!player.value.little || !frame.winner) board.showCaption(...captionOf(scene));
  showControls(scene);
  showChart(scene);
  const isWorthSaying = motion !== "auto" || frame.tie || frame.battles > 1;
  // After a jump to the end, the verdict has just been announced, and must stand.
  if (isWorthSaying && !isEnded()) board.announce(narrate(scene));
}

/** @param {Scene} scene @param {boolean} isNews Whether it ended just now. */
function end(scene, isNews) {
  const { ending } = scene.frame;
  if (!ending) return;
  const isElsewhere = document.activeElement?.matches("#timeline *, dialog *");
  const verdict = verdictOf(ending, scene.opponent);
  showEnding(scene, ending);
  board.showPoints(player.value);
  if (isNews || !isElsewhere) find("#verdict").focus();
  board.announce(`${verdict} ${reasonFor(ending, scene.opponent)}`);
  if (!isNews) return;
  playSound(ending.winner === "you" ? "win" : "loss");
  if (player.value.little) speak(verdict);
  if (ending.winner === "you") celebrate();
}
