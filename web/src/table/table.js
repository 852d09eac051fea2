// Draws each scene: starts the cards moving, and times the score, sounds and ending to match.

import { beatOf, SHORTEST_BEAT_MS } from "../game/pace.js";
import { find, wantsStillness } from "../page/dom.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { narrate, reasonFor, verdict } from "../words/table.js";
import { createActions } from "./actions.js";
import { Chart } from "./chart.js";
import { bindControls, showSpeed } from "./controls.js";
import { celebrate, hideEnding, isEnded, showEnding } from "./ending.js";
import { preloadFaces } from "./faces.js";
import { bindKeyboard } from "./keyboard.js";
import { watchGame } from "./notices.js";
import { showPlayer, showRound, showScore, showStakes } from "./scoreboard.js";
import { listenForGestures, playSwish, playTune } from "./sound.js";
import { Stage, scriptOf } from "./stage.js";
import { Timeline } from "./timeline.js";

/** @import { Frame } from "../python/bridge.js" */
/** @import { Scene } from "../game/game.js" */

const DEAL_MS = 900;
/** However slow the beat, a quiet round's cards don't crawl: they arrive, and then rest. */
const LONGEST_ROUND_MS = 1100;
const LAST_LOOK_MS = 700;

/**
 * @typedef {object} TableNeeds
 * @property {Pick<import("../python/python.js").Python, "call">} python
 * @property {import("../game/game.js").Game} game
 * @property {import("../game/auto-play.js").AutoPlay} autoPlay
 * @property {import("../storage/players.js").Players} players
 * @property {Record<"menu" | "help" | "share" | "challenge" | "daily", () => unknown> &
 *   {newGame: (rules?: import("../python/bridge.js").RuleChanges) => unknown}} open
 */

/** @param {TableNeeds} needs */
export function createTable(needs) {
  const actions = createActions(needs);
  const table = new Table(needs.python, needs.players, actions);
  needs.game.shown.listen((scene) => table.show(scene));
  needs.players.changed.listen(() => table.showPlayer());
  bindControls(needs, actions);
  bindKeyboard(actions);
  listenForGestures();
  watchGame(needs.game, actions);
  settingsChanged.listen(showSpeed);
  preloadFaces();
  return {
    redraw() {
      table.redraw();
      showSpeed();
    },
  };
}

class Table {
  #stage = new Stage();
  #chart;
  #roster;
  #actions;
  #timeline = new Timeline(0);
  #lastLook = new Timeline(0);
  #drawnAt = 0;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {TableNeeds["python"]} engine
   * @param {import("../storage/players.js").Players} roster
   * @param {import("./ending.js").EndingActions} actions
   */
  constructor(engine, roster, actions) {
    this.#chart = new Chart(engine);
    this.#roster = roster;
    this.#actions = actions;
    const observer = new ResizeObserver(() => this.#stage.measure());
    for (const selector of ["#table", "#field"]) observer.observe(find(selector));
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    const { frame, motion } = scene;
    this.#timeline.finish();
    this.#lastLook.finish();
    this.#scene = scene;
    if (before?.frame === frame && motion !== "deal") return;
    if (!before) this.#stage.measure();
    find("#loading").hidden = true;
    find("#table").classList.toggle("fresh", frame.position === 0 && scene.mode === "live");
    this.#leaveEnding();

    const length = this.#lengthOf(scene, before);
    this.#timeline = new Timeline(wantsStillness() ? 0 : length);
    this.#stage.show(frame, this.#timeline);
    const isFlip = motion === "hand" || motion === "auto";
    if (isFlip || motion === "deal") this.#timeline.flourish(0.05, playSwish);

    const turned = frame.position === 0 ? 0 : scriptOf(frame).turn[1];
    // The cards move at once, but no number changes until the flip is safely stored.
    if (frame.battles > 1) scene.saved.then(() => showStakes(frame));
    this.#timeline.cue(turned, () => scene.saved.then(() => this.#showOutcome(scene)));
    if (isFlip) this.#timeline.flourish(turned, () => playFor(frame));

    if (frame.ending) {
      const isNews = before?.deal === scene.deal && !before.latest.ending;
      this.#lastLook = new Timeline(isFlip ? length + LAST_LOOK_MS : 0);
      this.#lastLook.cue(1, () => this.#showEnding(scene, isNews));
    }
  }

  /** After a change of language. */
  redraw() {
    this.showPlayer();
    const scene = this.#scene;
    if (!scene) return;
    this.#timeline.finish();
    this.#showNumbers(scene);
    if (scene.frame.ending) showEnding(scene, scene.frame.ending, this.#actions);
  }

  showPlayer() {
    showPlayer(this.#roster.current);
  }

  /** @param {Scene} scene @param {Scene | undefined} before */
  #lengthOf({ frame, deal, motion }, before) {
    const sinceLast = performance.now() - this.#drawnAt;
    this.#drawnAt = performance.now();
    if (motion === "deal") return DEAL_MS;
    if (motion === "jump" || before?.mode === "past") return 0;
    const beat = beatOf(frame, deal, motion === "hand" ? "hand" : settings.speed);
    if (frame.battles > 1) return beat;
    // Under a drumming finger the faces change in place: readable, and with no flicker.
    const isDrumming = motion === "hand" && sinceLast < SHORTEST_BEAT_MS;
    return isDrumming ? 0 : Math.min(beat, LONGEST_ROUND_MS);
  }

  /**
   * All in one go, because each frame that changes the page has a fixed cost.
   * @param {Scene} scene
   */
  #showNumbers(scene) {
    showRound(scene);
    showScore(scene);
    if (scene.frame === this.#scene?.frame) this.#chart.show(scene);
  }

  /** @param {Scene} scene */
  #showOutcome(scene) {
    const { frame, motion } = scene;
    this.#showNumbers(scene);
    const isWorthSaying = motion !== "auto" || frame.tie || frame.battles > 1;
    // After a jump to the end, the verdict has just been announced, and must stand.
    if (isWorthSaying && !isEnded()) announce(narrate(frame));
  }

  /** @param {Scene} scene @param {boolean} isNews Whether the game ended just now. */
  #showEnding(scene, isNews) {
    const { ending } = scene.frame;
    if (!ending) return;
    const isScrubbing = !isNews && find("#timeline").contains(document.activeElement);
    showEnding(scene, ending, this.#actions);
    this.#enablePlay(false);
    if (!isScrubbing) find("#verdict").focus();
    announce(`${verdict(ending)} ${reasonFor(ending)}`);
    if (!isNews) return;
    playTune(ending.winner === "you" ? "win" : "loss");
    if (ending.winner === "you") celebrate();
  }

  #leaveEnding() {
    if (!isEnded()) return;
    const hadFocus = find("#ending").contains(document.activeElement);
    hideEnding();
    this.#enablePlay(true);
    if (hadFocus) find("#flip").focus();
  }

  /** @param {boolean} isEnabled */
  #enablePlay(isEnabled) {
    for (const id of ["flip", "auto-play", "next-war", "skip"]) {
      find(`#${id}`).toggleAttribute("disabled", !isEnabled);
    }
  }
}

/** @param {string} text */
function announce(text) {
  find("#announcer").textContent = text;
}

/** @param {Frame} frame */
function playFor({ winner, battles }) {
  if (!winner) playTune("tie", Math.min(battles - 1, 4) * 3);
  else if (battles > 1) playTune(winner === "you" ? "warWon" : "warLost");
  else playTune(winner);
}
