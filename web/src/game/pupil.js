// The part of a session that asks questions, with the tutor's next deal and a child's goodnight.
// Answers go into the save. Python says which are right, and war/tutor makes sense of them.

import { computed, signal } from "@preact/signals-core";
import { today } from "../calendar.js";
import { joinedAnswers, newSave, questionOf } from "../storage/saves.js";
import { follow } from "../tasks.js";
import { sceneAt } from "./game.js";

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Deal, FirstTry, Frame, Miss, Player, RuleChanges, Save } from "../python/bridge.js" */
/** @import { Game, Needs } from "./game.js" */
/**
 * What the tutor is to deal. `chosen` is numbers to practise, such as "times=3,4,8".
 * @typedef {{rules: RuleChanges, chosen?: string}} Lesson
 */

/**
 * What a flip still asks: first the value of the player's own cards, and then the side.
 * @param {Player} child
 * @param {Save} save
 * @param {Frame} frame
 */
export function unansweredQuestion(child, save, frame) {
  if (frame.position === 0 || save.finished) return undefined;
  const solved = (save.answers ?? [])
    .filter(({ position, isSolved }) => position === frame.position && isSolved)
    .map(({ given }) => questionOf(given));
  /** @type {Miss["question"][]} */
  const questions = child.onlyTaps ? ["side"] : ["value", "side"];
  return questions.find((each) => each in frame.right && !solved.includes(each));
}

/**
 * A child's goodnight, if they have one and the morning hasn't come.
 * @param {Player} child
 * @param {number} now
 */
export const goodnightOf = ({ goodnight }, now) =>
  goodnight && now < goodnight.until ? goodnight : undefined;

/**
 * Whether the tutor dealt this game for this lesson. Chosen numbers bring their own rules.
 * @param {Save} save
 * @param {Lesson} lesson
 */
export function isFromLesson(save, { rules, chosen }) {
  const hasRules = JSON.stringify(save.rules) === JSON.stringify(rules);
  return save.origin === "tutor" && save.chosen === chosen && (hasRules || Boolean(chosen));
}

/**
 * The fresh deal that the tutor chooses for a child.
 * @param {Pick<Needs, "python" | "store" | "playerId">} needs
 * @param {Lesson} lesson
 */
async function tutorsDeal({ python, store, playerId }, { rules, chosen }) {
  const pupil = await store.ask("pupil", { player: playerId });
  return python.call("next_deal", { pupil, rules, chosen });
}

/**
 * Deal a child a game that will be on the table when they are next seated.
 * @param {Pick<Needs, "python" | "store" | "playerId">} needs
 * @param {Lesson} lesson
 */
export async function dealAhead(needs, lesson) {
  const deal = await tutorsDeal(needs, lesson);
  await needs.store.saves.open(newSave(needs.playerId, deal, "tutor"));
}

/**
 * @param {Needs} needs
 * @param {Game} game
 * @param {ReadonlySignal<Player>} player
 * @param {Pick<import("../main.js").App, "python" | "now">} app
 */
export function pupilsPart(needs, game, player, app) {
  const { live, save, move, hasQuestions } = game;
  const question = computed(() => {
    if (!hasQuestions.value || !save.value || !live.value) return undefined;
    return unansweredQuestion(player.value, save.value, live.value.frame);
  });
  const isAsleep = computed(
    () => needs.isLocked && Boolean(goodnightOf(player.value, app.now.value)?.hasBegun),
  );
  /**
   * The game that the child last answered in, and how many of its misses they have since put right.
   * It isn't stored, since these second answers are no evidence. So a reload goes to the ending.
   */
  const mending = signal({ saveId: "", mended: 0 });
  /** The miss to ask once more, now that the game is over. */
  const miss = computed(() => {
    const { saveId, mended } = mending.value;
    return saveId === save.value?.id ? save.value.recap?.missed[mended] : undefined;
  });
  /**
   * The deal for Play again. It is chosen as the game ends, so that the child needn't wait.
   * @type {{lesson: string, deal: Promise<Deal | undefined>} | undefined}
   */
  let next;

  /** Flip does nothing while a question is open, so no tap can skip one. */
  const flip = () =>
    move(async () => {
      const scene = live.value;
      if (!scene || question.value || isAsleep.value) return;
      if (scene.frame.ending) return game.finishIfOver();
      await game.advance(sceneAt(scene, await scene.frames.at(scene.frame.position + 1), "hand"));
    });

  /**
   * Gives whether the answer is right, or nothing if no such question is open.
   * @param {FirstTry["given"]} given
   */
  function answer(given) {
    const before = save.value;
    const frame = live.value?.frame;
    const isAsked = question.value === questionOf(given) && !isAsleep.value;
    if (!before || !frame || !isAsked || needs.signal.aborted) return undefined;
    const isSolved = given === frame.right[questionOf(given)];
    const at = Date.now();
    const tried = { position: frame.position, given, at, day: today(), isSolved };
    const answers = joinedAnswers(before.answers ?? [], [tried]);
    save.value = { ...before, answers, updatedAt: at };
    mending.value = { saveId: before.id, mended: 0 };
    needs.store.saves.write(save.value);
    if (frame.ending && !question.value) move(game.finishIfOver);
    return isSolved;
  }

  /**
   * The same for a miss that is being asked once more.
   * @param {FirstTry["given"]} given
   */
  function answerAgain(given) {
    if (!miss.value) return undefined;
    const isRight = given === miss.value.right;
    if (isRight) mending.value = { ...mending.value, mended: mending.value.mended + 1 };
    return isRight;
  }

  const finishedDeal = computed(
    () => hasQuestions.value && save.value?.finished && live.value?.deal,
  );
  follow(() => {
    if (!finishedDeal.value) return;
    const lesson = lessonOf(finishedDeal.value);
    // If this fails, Play again asks afresh, and reports it.
    const deal = tutorsDeal(needs, lesson).catch(() => undefined);
    next = { lesson: JSON.stringify(lesson), deal };
  }, needs.signal);

  /** @param {Lesson} lesson */
  async function freshDeal(lesson) {
    const prepared = next?.lesson === JSON.stringify(lesson) ? next.deal : undefined;
    next = undefined;
    return (await earlyDeal(lesson)) ?? (await prepared) ?? tutorsDeal(needs, lesson);
  }

  /**
   * Before Python is up, ask for an ordinary deal, which the head start may have stored. That is
   * better than waiting for the tutor. It isn't done for Classic (empty rules), which is too long
   * for a child, or for chosen numbers, whose flips aren't stored.
   * @param {Lesson} lesson
   */
  async function earlyDeal({ rules, chosen }) {
    if (app.python.isRunning.peek() || chosen || Object.keys(rules).length === 0) return undefined;
    const deal = await needs.python.call("deal", { rules });
    const hasWaitedForPython = app.python.isRunning.peek();
    return deal.isShort && !hasWaitedForPython ? { ...deal, isTutors: true } : undefined;
  }

  /** A second tap finds a game under way, and so deals nothing. */
  const playAgain = () =>
    move(async () => {
      if (!live.value || !save.value?.finished || isAsleep.value) return;
      await game.open(await freshDeal(lessonOf(live.value.deal)));
    });

  return { question, miss, isAsleep, flip, answer, answerAgain, freshDeal, playAgain };
}

/** @param {Deal} deal */
const lessonOf = ({ houseRules, chosen }) => ({ rules: houseRules, chosen });
