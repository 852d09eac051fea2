// Everything that the player can do from the table, by button or by key.

import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { hint } from "../ui/notices.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { isChartOpen, openChart, showChart } from "./chart.js";
import { openGate } from "./gate.js";
import { askAgain, isAsking, pickCard } from "./little.js";

/** @typedef {ReturnType<typeof createActions>} Actions */

const THUMB_REST_MS = 1000;

export const actions = createActions();

function createActions() {
  let isFlipping = false;
  let tappedAt = -Infinity;

  /** It takes its turn at once, or it would replace a game begun while Python loads. @param {string} preset */
  const play = (preset) =>
    game.newGame(python.call("rulebook", {}).then(({ presets }) => presets[preset].rules));

  /** A little player's taps don't queue up, or they would run past a question. */
  async function littleFlip() {
    tappedAt = Date.now();
    openGate(false);
    if (isAsking()) return askAgain();
    if (isFlipping || game.scene.value?.frame.ending) return;
    isFlipping = true;
    await game.flip();
    isFlipping = false;
  }

  /** Play again takes Flip's place, so a thumb that is still drumming there has to rest first. */
  function littleAgain() {
    const hasRested = Date.now() - tappedAt > THUMB_REST_MS;
    tappedAt = Date.now();
    if (hasRested) return game.scene.value?.deal.isShort ? game.newGame() : play("numbers");
  }

  return {
    flip: () => (player.value.little ? littleFlip() : game.flip()),
    /** @param {import("../python/bridge.js").Side} side */
    pick(side) {
      openGate(false);
      pickCard(side);
    },
    autoPlay: () => game.toggleAutoPlay(),
    nextWar: () => game.scene.value?.latest.canSkipToWar === false || game.skipTo("war"),
    skip: () => game.skipTo("end"),
    stepBack: () => game.lookBy(-1),
    stepForward: () => game.lookBy(1),
    lookAt: (/** @type {number} */ round) => game.lookAt(round),
    returnToGame: () => game.returnToGame(),
    toggleChart() {
      openChart(!isChartOpen());
      if (!isChartOpen() && game.scene.value?.mode === "past") game.returnToGame();
      else if (game.scene.value) showChart(game.scene.value);
    },
    newGame: () => game.newGame(),
    quickGame: () => play("quick"),
    numbersGame: () => play("numbers"),
    littleAgain,
    turnLittle: async () => {
      await ask("prefer", { player: player.value.id, choices: { little: true } });
      play("numbers");
    },
    watchAgain: () => game.scene.value?.save && game.watch(game.scene.value.save),
    share: () => openPanel("share"),
    menu: () => openPanel("menu"),
    help: () => openPanel("help"),
    nextSpeed() {
      const { speed: speeds } = CHOICES;
      const next = speeds[(speeds.indexOf(settings.speed.value) + 1) % speeds.length];
      changeSettings({ speed: /** @type {import("../game/pace.js").Speed} */ (next) });
      hint.value = `${t("settings.speed")}: ${t(`speed.${next}`)}`;
    },
    toggleSound() {
      changeSettings({ sound: !settings.sound.value });
      hint.value = t(settings.sound.value ? "hint.soundOn" : "hint.soundOff");
    },
  };
}
