// Draws a scene: lays its cards, then plays their outcome, and then any ending.

import { beatOf, HURRIED, SHORTEST_BEAT_MS, scriptOf } from "../game/pace.js";
import { player } from "../storage/players.js";
import { settings } from "../storage/settings.js";
import { sleep } from "../turns.js";
import { wantsStillness } from "../ui/dom.js";
import { captionOf, narrate } from "../words/table.js";
import { dealDecks, layCards, markCards } from "./cards.js";
import { closeEnding, openEnding } from "./ending.js";
import * as little from "./little/little.js";
import { play } from "./motion.js";
import * as board from "./scoreboard.js";
import { hush, playOutcome, playSound } from "./sound.js";

/** @import { Scene } from "../game/looking-back.js" */

/** The last cards stay in view this long before the verdict. */
const LAST_LOOK_MS = 800;

/** @type {Scene | undefined} */
let shown;
let shownAt = 0;
/** Whether this game has been seen under way, so that its ending is news. */
let isNews = false;

/** @param {Scene} scene @param {AbortSignal} signal Aborts when there is another to draw. */
export async function showScene(scene, signal) {
  const { deal, frame, motion, mode } = scene;
  const before = shown;
  const isNew = before?.frame !== frame;
  const isFlip = isNew && (motion === "hand" || motion === "auto");
  // After a look back, or a war that began off the table, the cards lying there are other ones.
  const follows = isFlip && before?.mode !== "past" && (frame.battles === 1 || before?.frame.tie);
  const last = follows ? before?.frame : undefined;
  const { script, pace } = timingOf(scene, last);
  const { leaves, step } = script;
  let tempo = wantsStillness() ? 0 : isNew && motion === "deal" ? 1 : pace;
  isNews = !scene.latest.ending || (isNews && before?.deal.link === deal.link);
  shown = scene;
  shownAt = performance.now();

  if (isNew) closeEnding();
  hush();
  layCards(frame, deal, script, last);
  board.showRound(frame, deal);
  if (isNew && motion === "deal") dealDecks();
  const brushes = !isNew || motion === "jump" ? 0 : tempo ? script.downs + 1 : 1;
  for (let at = 0; at < brushes; at++) playSound("swish", tempo * (leaves + at * step));

  let turned = tempo ? script.turned : 0;
  const isLittle = Boolean(player.value.little);
  const question = isLittle && mode === "live" && little.ask(scene, turned * tempo, signal);
  if (question) {
    board.showCounts(frame, 0, true);
    play(tempo);
    await question;
    if (signal.aborted) return;
    [turned, tempo] = [0, 1];
  }

  markCards(frame, turned);
  board.showScore(frame, turned);
  board.showCaption(...captionOf(scene), turned);
  if (motion !== "auto" || frame.tie || frame.battles > 1) board.announce(narrate(scene));
  if (isFlip || question) playOutcome(frame, turned * tempo);
  play(tempo);

  if (!frame.ending) return;
  if (isFlip || question) await sleep(script.length * tempo + LAST_LOOK_MS);
  if (signal.aborted) return;
  openEnding(scene, frame.ending, isNews);
  isNews = false;
}

/** @param {Scene} scene @param {Scene["frame"]} [last] */
function timingOf({ frame, deal, motion }, last) {
  const script = scriptOf(frame, deal, last);
  if (!last) return { script, pace: 0 };
  if (motion === "hand") {
    // Under a drumming finger the faces change in place: readable, and with no flicker.
    const isDrumming = frame.battles === 1 && performance.now() - shownAt < SHORTEST_BEAT_MS;
    return { script, pace: isDrumming ? 0 : 1 };
  }
  const beat = beatOf(frame, deal, settings.speed.value);
  const fitting = frame.battles === 1 && beat < script.length ? HURRIED : script;
  return { script: fitting, pace: Math.min((0.85 * beat) / fitting.length, 1) };
}
