// Putting a flip's questions to a child, and taking their answers by tap or by key.

import { signal } from "@preact/signals-core";
import { questionOf } from "../../storage/saves.js";
import { sleep } from "../../turns.js";
import { focusFlipFrom } from "../keyboard.js";
import { wordsOn } from "./wording.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { PupilsPart, Session } from "../../game/session.js" */
/** @import { FirstTry, Miss } from "../../python/bridge.js" */
/** @import { Slate } from "./slate.js" */

/**
 * The button that each key stands for. A digit stands for its own.
 * @type {Record<string, string>}
 */
const KEYS = {
  ArrowLeft: "you",
  ArrowDown: "you",
  ArrowRight: "computer",
  ArrowUp: "computer",
  "=": "equal",
  Backspace: "erase",
  Delete: "erase",
  Enter: "enter",
};
const MOST_DIGITS = 3;
/** The same wrong side is a second miss only if there was this long to look at the hint. */
const TIME_TO_LOOK_MS = 1500;
/** How each question starts. */
const UNTRIED = { missed: [], typed: "", hint: undefined };

/**
 * @param {import("../parts.js").Table} table
 * @param {Session} session
 * @param {PupilsPart} pupil
 * @param {(text: string) => void} speak
 */
export function createAsking(table, session, pupil, speak) {
  const slate = signal(/** @type {Slate | undefined} */ (undefined));
  /** Lets the table show who has won the cards. */
  let releaseOutcome = () => {};
  let endPause = () => {};
  let missedAt = 0;

  /** @param {Miss} [miss] */
  function openQuestion(miss) {
    if (!miss) return pupil.question.peek();
    return pupil.miss.peek() === miss ? miss.question : undefined;
  }

  /**
   * Gives a promise if there is something to ask. It settles once the child has the answer.
   * @param {Scene} scene
   * @param {number} turnedMs How long the cards take to turn.
   * @param {AbortSignal} run
   * @param {Miss} [miss] If the game is over, and this is being asked once more.
   * @returns {Promise<void> | undefined}
   */
  function ask(scene, turnedMs, run, miss) {
    const question = openQuestion(miss);
    if (!question) {
      slate.value = scene.frame.position ? { scene, step: "solved", ...UNTRIED } : undefined;
      return undefined;
    }
    slate.value = { scene, step: "turning", question, miss, ...UNTRIED };
    sleep(turnedMs).then(() => run.aborted || moveOn());
    return new Promise((resolve) => {
      releaseOutcome = resolve;
    });
  }

  /** Go to the next question of this flip, or to its outcome. */
  function moveOn() {
    const now = /** @type {Slate} */ (slate.peek());
    const question = openQuestion(now.miss);
    const followsValue = now.step === "value";
    const step = question ?? "solved";
    tell({ ...now, ...UNTRIED, step, question: question ?? now.question, followsValue });
    if (!question) releaseOutcome();
  }

  /**
   * Show and say where the question stands. A miss is spoken of once its hint has come.
   * @param {Slate} now
   */
  function tell(now) {
    slate.value = now;
    if (now.missed.length && !now.hint) session.attempt(() => fetchHint(now));
    else if (now.miss || !pupil.isAsleep.peek()) speak(wordsOn(now).join(" ").trim());
  }

  /** @param {Slate} asked */
  async function fetchHint({ scene, step, question = "side" }) {
    const { seed, rules, chosen } = scene.deal;
    const { position } = scene.frame;
    const hint = await session.python.call("hint", { seed, rules, chosen, position, question });
    const now = slate.peek();
    if (now?.scene === scene && now.step === step) tell({ ...now, hint });
  }

  /**
   * @param {Slate} now
   * @param {FirstTry["given"]} given
   */
  function answer(now, given) {
    if (now.step !== questionOf(given)) return;
    const isRight = now.miss ? pupil.answerAgain(given) : pupil.answer(given);
    if (isRight === undefined) return;
    table.sound.play(isRight ? "right" : "computer");
    if (isRight) {
      focusFlipFrom(table.root);
      moveOn();
      return;
    }
    // A double tap on the wrong side is one miss, or it would skip the hint and give the answer.
    const isSameSide = now.step === "side" && now.missed.includes(given);
    const isRepeat = isSameSide && performance.now() - missedAt < TIME_TO_LOOK_MS;
    missedAt = performance.now();
    tell({ ...now, missed: isRepeat ? now.missed : [...now.missed, given], typed: "" });
  }

  /**
   * A value waits for "enter". Taking it as soon as it was right would mark the 1 of a wrong 12.
   * @param {Slate} now
   * @param {string} key A digit, "erase" or "enter".
   */
  function type(now, key) {
    const { typed } = now;
    if (key === "erase") slate.value = { ...now, typed: typed.slice(0, -1) };
    else if (key === "enter" && typed) answer(now, Number(typed));
    else if (key !== "enter" && typed.length < MOST_DIGITS) {
      slate.value = { ...now, typed: String(Number(typed + key)) };
    }
  }

  /** @param {string} button A side, "equal", or a key of the number pad. */
  function tap(button) {
    const now = slate.peek();
    if (!now) return;
    if (button === "you" || button === "computer" || button === "equal") answer(now, button);
    else if (now.step === "value") type(now, button);
  }

  return {
    slate,
    ask,
    tap,

    /**
     * Gives whether the key is one for answering, even if it answers nothing just now.
     * @param {string} key
     * @param {boolean} isHeld
     */
    press(key, isHeld) {
      const button = /^\d$/.test(key) ? key : KEYS[key];
      // With nothing typed, Enter is left to Flip.
      if (!button || (key === "Enter" && !slate.peek()?.typed)) return false;
      if (!isHeld) tap(button);
      return true;
    },

    /**
     * Wait this long, or until the child taps Flip.
     * @param {number} ms
     * @returns {Promise<void>}
     */
    pause: (ms) =>
      new Promise((resolve) => {
        endPause = resolve;
        sleep(ms).then(endPause);
      }),

    /** A tap on Flip ends a pause, or puts the open question again. */
    hearFlip() {
      endPause();
      const now = slate.peek();
      if (now?.step !== "value" && now?.step !== "side") return;
      table.root.classList.toggle("asked-again");
      tell(now);
    },

    /** A new class link to the same deal may have changed what is asked. */
    catchUp() {
      const now = slate.peek();
      const isAsking = now?.step === "value" || now?.step === "side";
      if (isAsking && now.step !== openQuestion(now.miss)) moveOn();
    },
  };
}
