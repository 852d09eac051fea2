// Draws a session's scenes: each one's cards, then their outcome, and then any ending.

import { untracked } from "@preact/signals-core";
import { dependOn, task } from "../tasks.js";
import { sleep } from "../turns.js";
import { wantsStillness } from "../ui/dom.js";
import { language } from "../words/i18n.js";
import { captionOf, narrate } from "../words/table.js";
import { dealDecks, layCards, markCards, readyCards, unmarkCards } from "./cards.js";
import { play } from "./motion.js";
import { planOf } from "./plan.js";
import * as board from "./scoreboard.js";

/** @import { Scene } from "../game/game.js" */
/** @import { Table } from "./parts.js" */
/** @typedef {ReturnType<typeof planOf>} Plan */
/**
 * The steps in which a child's table differs from a grown-up's.
 * @typedef {object} Steps
 * @property {() => void} [closeEnding]
 * @property {(scene: Scene, turnedMs: number, run: AbortSignal) => Promise<void> | undefined} [ask]
 *   If it gives a promise, the outcome is held back until that settles.
 * @property {(scene: Scene, isNews: boolean, run: AbortSignal) => unknown} openEnding
 */

/** The last cards stay in view this long before the verdict. */
const LAST_LOOK_MS = 800;

/**
 * @param {import("../main.js").App} app
 * @param {Table} table
 * @param {import("../game/session.js").Session} session
 * @param {Steps} steps
 */
export function followScenes({ settings }, table, session, steps) {
  /** @type {Scene | undefined} */
  let before;
  let shownAt = 0;
  /**
   * The frames of the game last seen under way. Only that game's ending is celebrated.
   * @type {Scene["frames"] | undefined}
   */
  let underWay;

  /**
   * @param {Scene} scene
   * @param {AbortSignal} run Aborted when there is another to draw.
   */
  async function show(scene, run) {
    const sinceBefore = performance.now() - shownAt;
    const speed = settings.speed.value;
    const plan = planOf(scene, { before, sinceBefore, speed, isStill: wantsStillness() });
    before = scene;
    shownAt = performance.now();
    if (!scene.latest.ending) underWay = scene.frames;

    if (plan.isNew) steps.closeEnding?.();
    showCards(table, scene, plan);
    const answering = steps.ask?.(scene, plan.turned * plan.tempo, run);
    const timing = answering ? await holdOutcome(table, scene, plan, answering) : plan;
    if (run.aborted) return;
    showOutcome(table, scene, timing);
    const expectsTap = scene.motion !== "auto" && !scene.latest.ending;
    play(timing.tempo, expectsTap ? () => readyNextRound(table, scene, run) : undefined);
    if (scene.frame.ending) await showEnding(scene, timing, run);
  }

  /**
   * @param {Scene} scene
   * @param {Plan} plan
   * @param {AbortSignal} run
   */
  async function showEnding(scene, { isFlip, script, tempo }, run) {
    if (isFlip) await sleep(script.length * tempo + LAST_LOOK_MS);
    if (run.aborted) return;
    steps.openEnding(scene, underWay === scene.frames, run);
    underWay = undefined;
  }

  task((run) => {
    const scene = session.scene.value;
    dependOn(language);
    if (scene) untracked(() => show(scene, run));
  }, session.signal);
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {Plan} plan
 */
function showCards(table, scene, { script, lastFrame, isDeal, swishes }) {
  table.sound.hush();
  layCards(table, scene, script, lastFrame);
  board.showRound(table, scene);
  if (isDeal) dealDecks(table);
  for (const at of swishes) table.sound.play("swish", at);
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {AbortSignal} run
 */
async function readyNextRound(table, { frames, latest, deal }, run) {
  // If Python fails, the flip that needs this frame will say so.
  const frame = await frames.at(latest.position + 1).catch(() => undefined);
  if (frame?.battles === 1 && !run.aborted) readyCards(table, { frame, deal });
}

/**
 * Turn the cards, and wait for a child's answer. Gives the plan for the outcome, which follows the
 * answer at once.
 * @param {Table} table
 * @param {Scene} scene
 * @param {Plan} plan
 * @param {Promise<void>} answering
 */
async function holdOutcome(table, { frame }, plan, answering) {
  unmarkCards(table);
  board.showCardsInHand(table, frame);
  play(plan.tempo);
  await answering;
  return { ...plan, isFlip: true, turned: 0, tempo: 1 };
}

/**
 * @param {Table} table
 * @param {Scene} scene
 * @param {Plan} plan
 */
function showOutcome(table, scene, { turned, tempo, isFlip, isAnnounced }) {
  markCards(table, scene.frame, turned);
  board.showScore(table, scene.frame, turned);
  board.showCaption(table, captionOf(scene), turned);
  if (isAnnounced) board.announce(table, narrate(scene));
  if (isFlip) table.sound.playOutcome(scene.frame, turned * tempo);
}
