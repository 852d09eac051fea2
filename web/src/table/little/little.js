// The table for a game with questions: Flip, the answers, the ending, the album and a child's lock.
// Nothing else is bound to anything.

import { computed, untracked } from "@preact/signals-core";
import { nothing, render } from "lit-html";
import { VISITOR } from "../../storage/seating.js";
import { dependOn, follow } from "../../tasks.js";
import { find } from "../../ui/dom.js";
import { openPanel } from "../../ui/open.js";
import { handOf } from "../../words/table.js";
import { bindKeys, onKey } from "../keyboard.js";
import { followScenes } from "../show.js";
import { bindFlip, LONGEST_PRESS_MS, onTap } from "../tap.js";
import { createAsking } from "./asking.js";
import { cheer, endingView } from "./ending.js";
import { followExample } from "./example.js";
import { startGate } from "./gate.js";
import { askOnceMore } from "./once-more.js";
import { slateView } from "./slate.js";
import { startSpeech } from "./speech.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { PupilsPart, Session } from "../../game/session.js" */
/** @import { App } from "../../main.js" */
/** @import { Table } from "../parts.js" */
/** @typedef {ReturnType<typeof createAsking>} Asking */

/**
 * @param {App} app
 * @param {Table} table
 * @param {Session} session
 * @param {PupilsPart} pupil
 */
export function setForQuestions(app, table, session, pupil) {
  const speak = startSpeech(app, session);
  const asking = createAsking(table, session, pupil, speak);

  /**
   * The ending waits for the ledger, which counts the right answers, and then for what was missed.
   * @param {Scene} scene
   * @param {boolean} isNews
   * @param {AbortSignal} run
   */
  async function openEnding(scene, isNews, run) {
    await new Promise((resolve) => follow(() => session.save.value?.finished && resolve(0), run));
    for (let miss = pupil.miss.peek(); miss && !run.aborted; miss = pupil.miss.peek()) {
      // If Python fails to give a miss's cards, the ending still comes.
      const frame = await scene.frames.at(miss.position).catch(() => undefined);
      if (!frame || run.aborted) break;
      await askOnceMore(table, asking, { last: scene, frame, miss }, run);
    }
    if (run.aborted) return;
    asking.slate.value = { scene, step: "ended", missed: [], typed: "" };
    cheer(table, session, pupil, speak, isNews);
  }

  followScenes(app, table, session, { ask: asking.ask, openEnding });
  follow(() => {
    dependOn(session.player);
    untracked(asking.catchUp);
  }, session.signal);
  bindTapsAndKeys(app, session, pupil, asking);
  followSlate(app, table, session, asking, followExample(session, pupil, speak));
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {PupilsPart} pupil
 * @param {Asking} asking
 */
function bindTapsAndKeys(app, session, pupil, asking) {
  const { settings } = app;
  const until = session.signal;
  function flip() {
    asking.hearFlip();
    return session.flip();
  }
  /** @param {HTMLElement} button */
  const answer = (button) => asking.tap(button.getAttribute("value") ?? "");
  const playAgain = () => pupil.playAgain().then(() => find("#flip").focus());
  /** @param {HTMLElement} button */
  function playAs({ dataset: { avatar } }) {
    session.attempt(() =>
      session.store.ask("prefer", { player: session.playerId, choices: { avatar } }),
    );
  }
  bindFlip(flip, until);
  onTap("button[value]", answer, until, LONGEST_PRESS_MS);
  onTap(".again", playAgain, until, LONGEST_PRESS_MS);
  onTap(".to-album", () => openPanel(app, "album"), until, LONGEST_PRESS_MS);
  onTap(".new-animal", playAs, until, LONGEST_PRESS_MS);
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
 * @param {Asking} asking
 * @param {ReturnType<typeof followExample>} example
 */
function followSlate(app, table, session, asking, example) {
  const { pupil } = session;
  const gateView = startGate(session, () => openPanel(app, "lock"));
  const isEnded = computed(() => {
    // The last game's goodnight comes with its ending, after the last cards have been seen.
    const endsByItself = session.scene.value?.frame.ending && !pupil.question.value;
    return asking.slate.value?.step === "ended" || (pupil.isAsleep.value && !endsByItself);
  });
  follow(() => {
    const slate = asking.slate.value;
    // The worked round is a solved one: as after any other, the next thing to do is to flip.
    const step = example.isShown.value ? "solved" : slate?.step;
    showStep(table, isEnded.value ? "ended" : step, slate);
    table.root.classList.toggle("with-example", example.isShown.value);
    const view = isEnded.value ? endingView(session, pupil) : slateView(slate, example.words());
    render([example.view(), view, session.isLocked ? gateView() : nothing], find("#little"));
  }, session.signal);

  // With one deal for a whole class, the teacher can stop at a round and talk about it.
  follow(() => {
    const isForClass = session.playerId === VISITOR && session.save.value?.origin === "link";
    table.root.classList.toggle("for-class", isForClass);
  }, session.signal);

  session.signal.addEventListener("abort", () => {
    showStep(table, undefined);
    table.root.classList.remove("with-example", "for-class");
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
  // A value that is asked once more has no winner, so the opponent's cards never turn for it.
  const isAboutOwnCards = slate?.question === "value" && (step !== "solved" || Boolean(slate.miss));
  root.classList.toggle("own-cards", isAboutOwnCards);
  root.classList.toggle("ended", step === "ended");
  if (step !== "ended") find("#confetti").replaceChildren();
  const asked = step === "side" ? slate : undefined;
  for (const { side, pick } of Object.values(halves)) {
    pick.hidden = !asked;
    pick.classList.toggle("open", Boolean(asked && !asked.missed.includes(side)));
    if (asked) pick.setAttribute("aria-label", handOf(asked.scene, side));
  }
}
