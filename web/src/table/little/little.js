// A child's table: Flip, the answers, the ending and the lock. Nothing else is bound to anything.

import { computed, untracked } from "@preact/signals-core";
import { nothing, render } from "lit-html";
import { dependOn, follow } from "../../tasks.js";
import { find } from "../../ui/dom.js";
import { openPanel } from "../../ui/open.js";
import { handOf } from "../../words/table.js";
import { bindKeys, onKey } from "../keyboard.js";
import { followScenes } from "../show.js";
import { bindFlip, LONGEST_PRESS_MS, onTap } from "../tap.js";
import { createAsking } from "./asking.js";
import { cheer, endingView } from "./ending.js";
import { startGate } from "./gate.js";
import { slateView } from "./slate.js";
import { startSpeech } from "./speech.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { Child, Session } from "../../game/session.js" */
/** @import { App } from "../../main.js" */
/** @import { Table } from "../parts.js" */
/** @typedef {ReturnType<typeof createAsking>} Asking */

/**
 * @param {App} app
 * @param {Table} table
 * @param {Session} session
 * @param {Child} child
 */
export function setForChild(app, table, session, child) {
  const speak = startSpeech(app, session);
  const asking = createAsking(table, session, child, speak);

  /**
   * The ending waits for the ledger, which counts the right answers.
   * @param {Scene} scene
   * @param {boolean} isNews
   * @param {AbortSignal} run
   */
  function openEnding(scene, isNews, run) {
    const isFinished = computed(() => session.save.value?.finished);
    follow(() => {
      if (!isFinished.value) return;
      asking.slate.value = { scene, step: "ended", missed: [] };
      // The ending is drawn only once this effect is over.
      queueMicrotask(() => run.aborted || cheer(table, child, speak, isNews));
    }, run);
  }

  followScenes(app, table, session, { ask: asking.ask, openEnding });
  follow(() => {
    dependOn(session.player);
    untracked(asking.catchUp);
  }, session.signal);
  bindTapsAndKeys(app, session, child, asking);
  followSlate(app, table, session, child, asking);
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Child} child
 * @param {Asking} asking
 */
function bindTapsAndKeys({ settings }, session, child, asking) {
  const until = session.signal;
  function flip() {
    asking.askAgain();
    return session.flip();
  }
  /** @param {HTMLElement} button */
  const answer = (button) => asking.answer(button.getAttribute("value") ?? "");
  const playAgain = () => child.playAgain().then(() => find("#flip").focus());
  bindFlip(flip, until);
  onTap("button[value]", answer, until, LONGEST_PRESS_MS);
  onTap(".again", playAgain, until, LONGEST_PRESS_MS);
  bindKeys(settings, { flip }, until);
  onKey(settings, asking.press, until);

  /**
   * A held Enter would answer, flip and answer again.
   * @param {KeyboardEvent} event
   */
  function ignoreHeldEnter(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }
  addEventListener("keydown", ignoreHeldEnter, { signal: until });
}

/**
 * Draw the slate or the ending, and the lock.
 * @param {App} app
 * @param {Table} table
 * @param {Session} session
 * @param {Child} child
 * @param {Asking} asking
 */
function followSlate(app, table, session, child, asking) {
  const gateView = startGate(session, () => openPanel(app, "lock"));
  const isEnded = computed(() => {
    // The last game's goodnight comes with its ending, after the last cards have been seen.
    const endsByItself = session.scene.value?.frame.ending && !child.question.value;
    return asking.slate.value?.step === "ended" || (child.isAsleep.value && !endsByItself);
  });
  follow(() => {
    const slate = asking.slate.value;
    showStep(table, isEnded.value ? "ended" : slate?.step, slate);
    const view = isEnded.value ? endingView(session, child) : slateView(slate);
    render([view, gateView()], find("#little"));
  }, session.signal);

  session.signal.addEventListener("abort", () => {
    showStep(table, undefined);
    render(nothing, find("#little"));
  });
}

/**
 * @param {Table} table
 * @param {string | undefined} step
 * @param {import("./slate.js").Slate} [slate]
 */
function showStep({ root, halves }, step, slate) {
  root.dataset.step = step ?? "";
  root.classList.toggle("ended", step === "ended");
  if (step !== "ended") find("#confetti").replaceChildren();
  const asked = step === "side" ? slate : undefined;
  for (const { side, pick } of Object.values(halves)) {
    pick.hidden = !asked;
    pick.classList.toggle("open", Boolean(asked && !asked.missed.includes(side)));
    if (asked) pick.setAttribute("aria-label", handOf(asked.scene, side));
  }
}
