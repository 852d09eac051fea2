// Everything that the player can do from the table, by button or by key.

import { t } from "./i18n.js";
import { hint } from "./notices.js";
import { openHelp } from "./panels/help.js";
import { openMenu } from "./panels/menu.js";
import { share } from "./panels/share.js";
import { updateIfIdle } from "./startup.js";
import { CHOICES, changeSettings, settings } from "./storage/settings.js";

/** @typedef {ReturnType<typeof createActions>} Actions */

/** @param {import("./app.js").App} app */
export function createActions(app) {
  const { controller, autoPlay, engine } = app;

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

  /**
   * Between two games is the moment for a new release.
   * @param {import("./engine/types.js").RuleChanges} [rules]
   */
  const newGame = async (rules) => {
    const wasUnderWay = controller.isUnderWay;
    await controller.newGame(rules);
    if (!wasUnderWay) updateIfIdle(app);
  };

  return {
    flip: byHand(() => controller.flip()),
    autoPlay: () => autoPlay.toggle(),
    nextWar: byHand(() => controller.skipTo("war")),
    skip: byHand(() => controller.skipTo("end")),
    stepBack: byHand(() => controller.lookBy(-1)),
    stepForward: byHand(() => controller.lookBy(1)),
    lookAt: byHand((/** @type {number} */ round) => controller.lookAt(round)),
    returnToGame: byHand(() => controller.returnToGame()),
    resume: byHand((/** @type {import("./storage/saves.js").Save} */ save) =>
      controller.resume(save),
    ),
    newGame: byHand(() => newGame()),
    playAgain: byHand(() => newGame(controller.scene?.deal.rules)),
    quickGame: byHand(async () => {
      const { presets } = await engine.call("rulebook", {});
      await newGame(presets.quick.rules);
    }),
    watchAgain: async () => {
      if (controller.scene) await controller.watch(controller.scene.deal);
      autoPlay.start();
    },
    share: byHand(() =>
      controller.enqueue(() => void (controller.scene && share(app, controller.scene))),
    ),
    menu: byHand(() => openMenu(app)),
    help: byHand(() => openHelp(app)),
    nextSpeed() {
      const next =
        CHOICES.speed[(CHOICES.speed.indexOf(settings.speed) + 1) % CHOICES.speed.length];
      changeSettings({ speed: /** @type {import("./game/pace.js").Speed} */ (next) });
    },
    toggleSound() {
      changeSettings({ sound: !settings.sound });
      hint(t(settings.sound ? "hint.soundOn" : "hint.soundOff"));
    },
  };
}
