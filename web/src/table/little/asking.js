// Putting a flip's questions to a child, and taking their answers by tap or by key.

import { signal } from "@preact/signals-core";
import { questionOf } from "../../storage/saves.js";
import { sleep } from "../../turns.js";
import { focusFlipFrom } from "../keyboard.js";
import { wordsOn } from "./slate.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { Child, Session } from "../../game/session.js" */
/** @import { Side } from "../../python/bridge.js" */
/** @import { Slate } from "./slate.js" */

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "you",
  ArrowDown: "you",
  ArrowRight: "computer",
  ArrowUp: "computer",
  "=": "equal",
};

/**
 * @param {import("../parts.js").Table} table
 * @param {Session} session
 * @param {Child} child
 * @param {(text: string) => void} speak
 */
export function createAsking(table, session, child, speak) {
  const slate = signal(/** @type {Slate | undefined} */ (undefined));
  /** Lets the table show who has won the cards. */
  let releaseOutcome = () => {};

  /**
   * Gives a promise if there is something to ask. It settles once the child has the answer.
   * @param {Scene} scene
   * @param {number} turnedMs How long the cards take to turn.
   * @param {AbortSignal} run
   * @returns {Promise<void> | undefined}
   */
  function ask(scene, turnedMs, run) {
    if (!child.question.value) {
      slate.value = scene.frame.position ? { scene, step: "solved", missed: [] } : undefined;
      return undefined;
    }
    slate.value = { scene, step: "turning", missed: [] };
    sleep(turnedMs).then(() => run.aborted || moveOn());
    return new Promise((resolve) => {
      releaseOutcome = resolve;
    });
  }

  /** Go to the next question of this flip, or to its outcome. */
  function moveOn() {
    const now = /** @type {Slate} */ (slate.peek());
    const step = child.question.peek() ?? "solved";
    tell({ ...now, step, missed: [], typed: "" });
    if (step === "solved") releaseOutcome();
  }

  /**
   * Show and say where the question stands.
   * @param {Slate} now
   */
  function tell(now) {
    slate.value = now;
    if (!child.isAsleep.peek()) speak(wordsOn(now).join(" ").trim());
    const needsPython = now.step === "value" || now.missed.length > 0;
    if (needsPython && !now.question) session.attempt(() => fetchQuestion(now.scene));
  }

  /** @param {Scene} scene */
  async function fetchQuestion(scene) {
    const { seed, rules } = scene.deal;
    const { position } = scene.frame;
    const question = await session.python.call("question", { seed, rules, position });
    if (slate.value?.scene === scene) slate.value = { ...slate.value, question };
  }

  /** @param {string} text A side, "equal", or the digits of a value. */
  function answer(text) {
    const now = slate.peek();
    const given = /^\d/.test(text) ? Number(text) : /** @type {Side} */ (text);
    if (now?.step !== questionOf(given)) return;
    const isRight = child.answer(given);
    if (isRight === undefined) return;
    table.sound.play(isRight ? "right" : "computer");
    if (isRight) {
      focusFlipFrom(table.root);
      moveOn();
    } else {
      tell({ ...now, missed: [...now.missed, text], typed: "" });
    }
  }

  /**
   * A value is given as soon as no choice could need another digit.
   * @param {Slate} now
   * @param {string} typed
   */
  function type(now, typed) {
    if (!now.question) return;
    const mayGoOn = now.question.choices.some((each) => `${each}`.slice(0, -1).startsWith(typed));
    if (mayGoOn && Number(typed) !== now.scene.frame.right.value) slate.value = { ...now, typed };
    else answer(typed);
  }

  return {
    slate,
    ask,
    answer,

    /**
     * Gives whether the key is one for answering, even if it answers nothing just now.
     * @param {string} key
     * @param {boolean} isHeld
     */
    press(key, isHeld) {
      const now = isHeld ? undefined : slate.peek();
      const isDigit = /^\d$/.test(key);
      const isEraser = key === "Backspace" || key === "Delete";
      if (now?.step === "side" && key in KEYS) answer(KEYS[key]);
      if (now?.step === "value" && isDigit) type(now, now.typed + key);
      if (now?.step === "value" && isEraser)
        slate.value = { ...now, typed: now.typed?.slice(0, -1) };
      return key in KEYS || isDigit || isEraser;
    },

    /** For a tap on Flip while a question is open. */
    askAgain() {
      const now = slate.peek();
      if (now?.step !== "value" && now?.step !== "side") return;
      table.root.classList.toggle("asked-again");
      tell(now);
    },

    /** A grown-up may have changed what is asked, from behind the lock. */
    catchUp() {
      const step = slate.peek()?.step;
      if ((step === "value" || step === "side") && step !== child.question.peek()) moveOn();
    },
  };
}
