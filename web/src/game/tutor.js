// A little player's answers in this game, and their next deal. war/tutor makes sense of them.

import { computed, effect, signal } from "@preact/signals-core";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { player, VISITOR } from "../storage/players.js";
import { task } from "../tasks.js";
import { deal, game } from "./current.js";
import { today } from "./today.js";

/** @import { Deal, FirstTry, FlipQuestion, Save, Side } from "../python/bridge.js" */
/** @import { Scene } from "./looking-back.js" */
/**
 * A game's questions are numbered, two for each flip: the value, and then the side.
 * @typedef {{tries: (FirstTry & {number: number, isRight: boolean})[], solved: number}} Answers
 * @typedef {Pick<Save, "id" | "player" | "seed" | "rules"> & Answers & {isLast: boolean}} Lesson
 */

const MOST_LESSONS = 6;
const areaOf = (/** @type {string} */ id) => (id === VISITOR ? "sessionStorage" : "localStorage");
/** The latest games are kept here too, because an answer can't wait for Python. @returns {Lesson[]} */
const stored = () =>
  ["", VISITOR]
    .flatMap((id) => readLocal("lessons", areaOf(id)).games)
    .filter((each) => Array.isArray(each?.tries));
const lessons = signal(stored());
// Another tab may be playing the same game.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(":lessons")) lessons.value = stored();
});

/** @param {Scene} scene @returns {Lesson} */
function lessonOf({ save, owner, deal: { seed, rules } }) {
  const begun = { id: save?.id ?? "", player: owner, seed, rules, solved: 0, isLast: false };
  return lessons.value.find(({ id }) => id === save?.id) ?? { ...begun, tries: [] };
}

/** @param {Scene} scene @param {Partial<Lesson>} changes */
function change(scene, changes) {
  const lesson = { ...lessonOf(scene), ...changes };
  lessons.value = [...lessons.value.filter(({ id }) => id !== lesson.id), lesson];
  const area = areaOf(lesson.player);
  const games = lessons.value.filter((each) => areaOf(each.player) === area);
  writeLocal("lessons", { games: games.slice(-MOST_LESSONS) }, area);
}

/** What this flip still asks of the child. @param {Scene} scene */
export function asked(scene) {
  const { little, visit = little } = player.value;
  const open = 2 * scene.frame.position - lessonOf(scene).solved;
  if (!little || scene.mode !== "live" || open <= 0) return null;
  const hasValue = scene.deal.sign && scene.deal.sign !== "/";
  return visit === "value" && hasValue && open > 1 ? "value" : "side";
}

/** The choices, and the picture that explains. @param {Scene} scene */
export const question = ({ deal: { seed, rules }, frame: { position } }) =>
  python.call("question", { seed, rules, position });

/** @param {Scene} scene @param {Side | "equal"} side */
export const answerSide = (scene, side) =>
  answer(scene, 2 * scene.frame.position, side, side === (scene.frame.winner ?? "equal"));

/** @param {Scene} scene @param {number} given @param {FlipQuestion} question */
export const answerValue = (scene, given, { value }) =>
  answer(scene, 2 * scene.frame.position - 1, given, given === value);

/** @param {Scene} scene @param {number} number @param {FirstTry["given"]} given @param {boolean} isRight */
function answer(scene, number, given, isRight) {
  const { tries, solved } = lessonOf(scene);
  const { position } = scene.frame;
  const first = { position, given, at: Date.now(), day: today(), number, isRight };
  const isFirst = !tries.some((each) => each.number === number);
  const reached = isRight ? Math.max(number, solved) : solved;
  change(scene, { tries: isFirst ? [...tries, first] : tries, solved: reached });
  return isRight;
}

/** This game's first tries. @param {Scene} scene */
export function tally(scene) {
  const { tries } = lessonOf(scene);
  return { right: tries.filter(({ isRight }) => isRight).length, asked: tries.length };
}

/** @param {Scene} scene */
export const isLastGame = (scene) => lessonOf(scene).isLast;

/** @param {Scene} scene @param {boolean} isLast */
export const setLastGame = (scene, isLast) => change(scene, { isLast });

/** The id of the child at the table, if they have a record. */
const pupil = computed(() => player.value.little && !player.value.isVisitor && player.value.id);

// A whole game is sent each time, and again after a reload: the record counts no answer twice.
const sent = new WeakSet();
effect(() => {
  for (const { player: id, seed, rules, tries } of lessons.value) {
    if (id !== pupil.value || !tries.length || sent.has(tries)) continue;
    sent.add(tries);
    python
      .call("learned", { seed, rules, tries })
      .then((learning) => ask("note_learning", { player: id, learning }))
      .catch(() => sent.delete(tries));
  }
});

/** By the child and the rules. @type {Map<string, Deal>} */
const nextDeals = new Map();
const keyOf = (/** @type {Deal["rules"]} */ rules) => JSON.stringify([pupil.peek(), rules]);
const stage = computed(() => deal.value && (game.scene.value?.latest.ending ? "end" : "start"));

// The next deal is chosen as a game begins, and again at its end, so New game never waits for it.
task(async (run) => {
  const [present, save] = [deal.value, game.scene.peek()?.save];
  if (!stage.value || !present || !save || pupil.value !== save.player) return;
  const values = { pupil: player.peek(), rules: present.houseRules };
  const chosen = await python.call("next_deal", values).catch(() => undefined);
  if (run.aborted || !chosen) return;
  nextDeals.set(keyOf(chosen.rules), chosen);
  // A child with no game on this device is dealt Classic, which is far too long.
  if (!present.isShort && save.origin === "fresh" && !save.position) game.newGame(chosen.rules);
});

game.dealer.value = (rules) => {
  const chosen = nextDeals.get(keyOf(rules));
  nextDeals.delete(keyOf(rules));
  return chosen;
};
