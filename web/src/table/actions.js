// Everything that the player can do from the table, by button or by key.

import { hint } from "../page/notices.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";

/** @typedef {ReturnType<typeof createActions>} Actions */

/** @param {import("./table.js").TableNeeds} needs */
export function createActions({ python, game, autoPlay, open }) {
  /**
   * Anything done by hand takes over from Auto-play.
   * @template {unknown[]} Values @param {(...values: Values) => unknown} action
   * @returns {(...values: Values) => unknown}
   */
  const byHand =
    (action) =>
    (...values) => {
      autoPlay.stop();
      return action(...values);
    };

  return {
    flip: byHand(() => game.flip()),
    autoPlay: () => autoPlay.toggle(),
    nextWar: byHand(() => game.skipTo("war")),
    skip: byHand(() => game.skipTo("end")),
    stepBack: byHand(() => game.lookBy(-1)),
    stepForward: byHand(() => game.lookBy(1)),
    lookAt: byHand((/** @type {number} */ round) => game.lookAt(round)),
    returnToGame: byHand(() => game.returnToGame()),
    newGame: byHand(() => open.newGame()),
    playAgain: byHand(() => open.newGame(game.scene?.deal.rules)),
    quickGame: byHand(async () => {
      const { presets } = await python.call("rulebook", {});
      await open.newGame(presets.quick.rules);
    }),
    watchAgain: async () => {
      if (game.scene) await game.watch(game.scene.deal);
      autoPlay.start();
    },
    share: byHand(open.share),
    menu: byHand(open.menu),
    help: byHand(open.help),
    nextSpeed() {
      const next =
        CHOICES.speed[(CHOICES.speed.indexOf(settings.speed) + 1) % CHOICES.speed.length];
      changeSettings({ speed: /** @type {import("../game/pace.js").Speed} */ (next) });
    },
    toggleSound() {
      changeSettings({ sound: !settings.sound });
      hint(t(settings.sound ? "hint.soundOn" : "hint.soundOff"));
    },
  };
}
