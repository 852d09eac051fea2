// Little player's question: when the cards turn, the child taps the higher one, or both on a tie.
// The right answer is the frame's winner, which is the engine's.

import { ask as askLedger } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { find } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { compare, playedRank } from "../words/table.js";
import { markCards, setHeight, sweepCards } from "./cards.js";
import { hideLadder, showLadder } from "./ladder.js";
import { after, begin, cue, move } from "./motion.js";
import { announce, showCaption, showHands, showRound } from "./scoreboard.js";
import { HALVES, SIDES } from "./sides.js";
import { playFlip, playSound } from "./sound.js";
import { speak } from "./speech.js";

/** @import { Side } from "../python/bridge.js" */
/** @import { Scene } from "../game/looking-back.js" */
/**
 * @typedef {object} Question
 * @property {Scene} scene
 * @property {() => void} answered
 * @property {Set<Side>} picked
 * @property {boolean} wasMissed
 */

const CHEER_MS = { round: 1100, war: 2200 };
const SWEEP_MS = 600;
const WIGGLE_MS = 450;

/** @type {Question | undefined} */
let question;

export const isAsking = () => Boolean(question);

/**
 * @param {Scene} scene
 * @param {number} turned When the cards are face up.
 * @param {() => void} answered
 */
export function ask(scene, turned, answered) {
  question = { scene, answered, picked: new Set(), wasMissed: false };
  if (scene.frame.battles === 1) showCaption("");
  cue(turned, () => {
    showRound(scene);
    showHands(scene.frame);
    for (const side of SIDES) {
      HALVES[side].pick.setAttribute("aria-label", t(`rank.${playedRank(scene, side)}`));
      HALVES[side].pick.hidden = false;
    }
    prompt(scene);
  });
}

export function dropQuestion() {
  if (!question) return;
  question = undefined;
  hideLadder();
  for (const { pick } of Object.values(HALVES)) {
    if (pick === document.activeElement) find("#flip").focus();
    pick.hidden = true;
    pick.classList.remove("picked");
  }
}

/** Flip points at the cards, until the question is answered. */
export function askAgain() {
  if (!question || HALVES.you.pick.hidden) return;
  wiggle(SIDES);
  prompt(question.scene);
}

/** @param {Side} side */
export function pickCard(side) {
  if (!question) return;
  const { winner } = question.scene.frame;
  question.picked.add(side);
  if (winner ? side === winner : question.picked.size === 2) return cheer(question);
  if (winner) return correct(question, side);
  HALVES[side].pick.classList.add("picked");
  playSound("you");
  tell(t("little.both"));
}

/** @param {Scene} scene */
function prompt(scene) {
  const [one, other] = SIDES.map((side) => t(`rank.${playedRank(scene, side)}`));
  const choice = t("little.choice", { one, other });
  showCaption(t("little.question"));
  announce(`${t("little.question")} ${choice}`);
  speak(choice);
}

/** No penalty: the ladder shows where the two cards stand. @param {Question} asked @param {Side} side */
function correct(asked, side) {
  const { scene } = asked;
  const { upset, winner } = scene.frame;
  if (winner && !upset && !asked.wasMissed) {
    askLedger("note_mistake", {
      player: player.value.id,
      ranks: [playedRank(scene, side), playedRank(scene, winner)],
    });
  }
  asked.wasMissed = true;
  wiggle([side]);
  playSound("computer");
  tell(upset ? t("little.upset", { fact: compare(scene) }) : t("little.again"));
  showLadder(scene);
}

/** @param {Question} asked */
function cheer({ scene, answered }) {
  const { frame } = scene;
  const { winner } = frame;
  const length = frame.battles > 1 ? CHEER_MS.war : CHEER_MS.round;
  begin(length);
  dropQuestion();
  markCards(frame, 0);
  answered();
  speak(winner ? compare(scene) : `${compare(scene)} ${t("war.1")}`);
  if (!winner) return playFlip(frame);
  playSound("right");
  showCaption(`★ ${compare(scene)}`, winner);
  move(HALVES[winner].spot, [0, "scale(1)"], [0.12, "scale(1.1)"], [0.35, "scale(1)"]);
  if (frame.ending) return;
  after(length, (isOnTime) => {
    if (!isOnTime) return;
    begin(SWEEP_MS);
    sweepCards(winner, 0, 1);
    cue(1, () => setHeight(HALVES[winner].won, frame[winner].won + frame.stake));
  });
}

/** @param {readonly Side[]} sides */
function wiggle(sides) {
  begin(WIGGLE_MS);
  /** @type {import("./motion.js").Step[]} */
  const steps = [0, -4, 4, -2, 0].map((angle, index) => [index / 4, `rotate(${angle}deg)`]);
  for (const side of sides) move(HALVES[side].spot, ...steps);
}

/** @param {string} text */
function tell(text) {
  showCaption(text);
  announce(text);
  speak(text);
}
