// Everything that the player can do from the table, by button or by key.

import { hint } from "../page/notices.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { isChartOpen, openChart, showChart } from "./chart.js";
import { openGate } from "./gate.js";
import { askAgain, isAsking, pickCard } from "./little.js";

/** @typedef {ReturnType<typeof createActions>} Actions */

const THUMB_REST_MS = 1000;

/** @param {import("./table.js").Needs} needs */
export function createActions({ python, game, autoPlay, players, open }) {
  let isFlipping = false;
  let tappedAt = -Infinity;

  /**
   * Anything done by hand takes over from Auto-play.
   * @template {unknown[]} Values
   * @param {(...values: Values) => unknown} action
   * @returns {(...values: Values) => unknown}
   */
  const byHand =
    (action) =>
    (...values) => {
      autoPlay.stop();
      return action(...values);
    };

  /** It takes its turn at once, or it would replace a game begun while Python loads. @param {string} preset */
  const play = (preset) =>
    open.newGame(python.call("rulebook", {}).then(({ presets }) => presets[preset].rules));

  /** A little player's taps don't queue up, or they would run past a question. */
  async function littleFlip() {
    tappedAt = Date.now();
    openGate(false);
    if (isAsking()) return askAgain();
    if (isFlipping || game.scene?.frame.ending) return;
    isFlipping = true;
    await game.flip();
    isFlipping = false;
  }

  /** Play again takes Flip's place, so a thumb that is still drumming there has to rest first. */
  function littleAgain() {
    const hasRested = Date.now() - tappedAt > THUMB_REST_MS;
    tappedAt = Date.now();
    if (hasRested) return game.scene?.deal.isShort ? open.newGame() : play("numbers");
  }

  return {
    flip: byHand(() => (players.current?.little ? littleFlip() : game.flip())),
    /** @param {import("../python/bridge.js").Side} side */
    pick(side) {
      openGate(false);
      pickCard(side);
    },
    autoPlay: () => autoPlay.toggle(),
    nextWar: byHand(() => game.scene?.latest.canSkipToWar === false || game.skipTo("war")),
    skip: byHand(() => game.skipTo("end")),
    stepBack: byHand(() => game.lookBy(-1)),
    stepForward: byHand(() => game.lookBy(1)),
    lookAt: byHand((/** @type {number} */ round) => game.lookAt(round)),
    returnToGame: byHand(() => game.returnToGame()),
    toggleChart() {
      openChart(!isChartOpen());
      if (!isChartOpen() && game.scene?.mode === "past") game.returnToGame();
      else if (game.scene) showChart(python, game.scene);
    },
    newGame: byHand(() => open.newGame()),
    quickGame: byHand(() => play("quick")),
    numbersGame: byHand(() => play("numbers")),
    littleAgain,
    turnLittle: () => players.prefer({ little: true }),
    async watchAgain() {
      if (game.scene) await game.watch(game.scene.deal);
      autoPlay.start();
    },
    share: byHand(open.share),
    menu: byHand(open.menu),
    help: byHand(open.help),
    nextSpeed() {
      const { speed: speeds } = CHOICES;
      const next = speeds[(speeds.indexOf(settings.speed) + 1) % speeds.length];
      changeSettings({ speed: /** @type {import("../game/pace.js").Speed} */ (next) });
      hint(`${t("settings.speed")}: ${t(`speed.${next}`)}`);
    },
    toggleSound() {
      changeSettings({ sound: !settings.sound });
      hint(t(settings.sound ? "hint.soundOn" : "hint.soundOff"));
    },
  };
}
