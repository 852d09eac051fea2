// Little player's part in a flip: the question, the child's answers, and the ending.
// The table calls `ask`, `flip` and `end` only while the player is little.

import { effect, signal } from "@preact/signals-core";
import { render } from "lit-html";
import { deal, game } from "../../game/current.js";
import * as tutor from "../../game/tutor.js";
import { player } from "../../storage/players.js";
import { settings } from "../../storage/settings.js";
import { sleep, turns } from "../../turns.js";
import { find } from "../../ui/dom.js";
import { handOf } from "../../words/table.js";
import { focusFlipFrom } from "../keyboard.js";
import { HALVES, SIDES } from "../sides.js";
import { playSound } from "../sound.js";
import { onTap } from "../tap.js";
import { cheer, endingView } from "./ending.js";
import { gateView } from "./gate.js";
import { slateView, wordsAt } from "./slate.js";
import { speak } from "./speech.js";

/** @import { FlipQuestion, Side } from "../../python/bridge.js" */
/** @import { Scene } from "../../game/looking-back.js" */
/**
 * @typedef {object} Turn
 * @property {Scene} scene
 * @property {"turning" | "value" | "side" | "solved" | "ended"} step
 * @property {string[]} missed The wrong answers at this step.
 * @property {string} [typed] The first digit of a value.
 * @property {FlipQuestion} [question] Python's choices and picture, once they are needed.
 * @property {() => void} [release] Lets the table play the outcome.
 */

/** @type {Record<string, string>} */
const KEYS = { Left: "you", Down: "you", Right: "computer", Up: "computer", "=": "equal" };
const turn = signal(/** @type {Turn | undefined} */ (undefined));
const inOrder = turns();
const app = find("#app");

/**
 * The table holds back the outcome until the promise, if there is one, resolves.
 * @param {Scene} scene @param {number} turnedMs @param {AbortSignal} signal
 * @returns {Promise<void> | undefined}
 */
export function ask(scene, turnedMs, signal) {
  signal.addEventListener("abort", () => (turn.value = undefined));
  if (scene.frame.position) turn.value = { scene, step: "solved", missed: [] };
  if (!tutor.asked(scene)) return undefined;
  return new Promise((release) => {
    turn.value = { scene, step: "turning", missed: [], release };
    sleep(turnedMs).then(() => signal.aborted || moveOn());
  });
}

/** Until the question is answered, Flip only asks it again. */
export const flip = () =>
  inOrder(async () => {
    await game.settled();
    const now = turn.value;
    if (!now || (now.step === "solved" && !now.scene.frame.ending)) return game.flip();
    app.classList.toggle("asked-again");
    if (now.step === "value" || now.step === "side") tell(now);
  });

/** @param {Scene} scene @param {boolean} isNews */
export function end(scene, isNews) {
  turn.value = { scene, step: "ended", missed: [] };
  // The table calls from inside an effect, so the ending is drawn only once that is over.
  queueMicrotask(() => cheer(scene, isNews));
}

function moveOn() {
  const now = /** @type {Turn} */ (turn.value);
  const step = tutor.asked(now.scene) ?? "solved";
  tell({ ...now, step, missed: [], typed: "" });
  if (step === "solved") now.release?.();
}

/** Show and say where the question stands. @param {Turn} now */
function tell(now) {
  turn.value = now;
  speak(wordsAt(now).join(" ").trim());
  if (now.question || !(now.step === "value" || now.missed.length)) return;
  game.attempt(async () => {
    const question = await tutor.question(now.scene);
    if (turn.value?.scene === now.scene) turn.value = { ...turn.value, question };
  });
}

/** @param {string | undefined} given A side, "equal", or the digits of a value. */
function answer(given) {
  const now = turn.value;
  if (!given || now?.step !== (/^\d/.test(given) ? "value" : "side")) return;
  const question = now.step === "value" && now.question;
  const isRight = question
    ? tutor.answerValue(now.scene, Number(given), question)
    : tutor.answerSide(now.scene, /** @type {Side} */ (given));
  playSound(isRight ? "right" : "computer");
  if (!isRight) return tell({ ...now, missed: [...now.missed, given], typed: "" });
  focusFlipFrom(app);
  moveOn();
}

/** A value is given once no choice could need another digit. @param {Turn} now @param {string} typed */
function type(now, typed) {
  const { value, choices = [] } = now.question ?? {};
  const isBegun = choices.some((choice) => `${choice}`.slice(0, -1).startsWith(typed));
  if (isBegun && Number(typed) !== value) turn.value = { ...now, typed };
  else if (now.question) answer(typed);
}

addEventListener("keydown", (event) => {
  const { key, repeat, ctrlKey, metaKey, target } = event;
  const now = turn.value;
  // A held Enter would answer, flip and answer again.
  if (player.value.little && repeat && key === "Enter") event.preventDefault();
  const isElsewhere = ctrlKey || metaKey || Object(target).closest?.("#gate, dialog");
  if (!now || repeat || isElsewhere || !settings.shortcuts.value) return;
  if (now.step === "side") answer(KEYS[key.replace("Arrow", "")]);
  else if (now.step === "value" && /^\d$/.test(key)) type(now, now.typed + key);
});

/** @param {Element} [button] Its value is the answer. */
const answerOnTap = (button) =>
  button instanceof HTMLButtonElement && onTap(button, () => answer(button.value));

for (const side of SIDES) answerOnTap(Object.assign(HALVES[side].pick, { value: side }));

effect(() => {
  const [now, isLittle] = [turn.value, Boolean(player.value.little)];
  const isAsked = now?.step === "side";
  app.dataset.step = now?.step ?? "";
  app.dataset.sign = deal.value?.sign;
  find("#player").inert = isLittle;
  for (const { side, pick } of Object.values(HALVES)) {
    pick.hidden = !isAsked;
    pick.classList.toggle("open", isAsked && !now.missed.includes(side));
    if (isAsked) pick.setAttribute("aria-label", handOf(now.scene, side));
  }
  const view = now?.step === "ended" ? endingView(now.scene) : slateView(now, answerOnTap);
  render(isLittle ? [view, gateView()] : [], find("#little"));
});
