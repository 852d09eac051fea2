// Everything that the player can do from the table. A button names one in its `data-action`.

import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { player } from "../storage/players.js";
import { CHOICES, changeSettings, settings } from "../storage/settings.js";
import { hint } from "../ui/notices.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { isLooking } from "./chart.js";
import { showMore } from "./ending.js";
import * as little from "./little/little.js";

export const actions = {
  flip: () => (player.value.little ? little.flip() : game.flip()),
  autoPlay: () => game.toggleAutoPlay(),
  nextWar: () => game.scene.value?.latest.canSkipToWar === false || game.skipTo("war"),
  skip: () => game.skipTo("end"),
  lookBack: () => (isLooking.value = true),
  stepBack: () => game.lookBy(-1),
  stepForward: () => game.lookBy(1),
  returnToGame() {
    isLooking.value = false;
    game.returnToGame();
  },
  newGame: () => game.newGame(),
  /** It takes its turn at once, or it would replace a game begun while Python loads. */
  quickGame: () =>
    game.newGame(python.call("rulebook", {}).then(({ presets }) => presets.quick.rules)),
  watchAgain() {
    const { save } = game.scene.value ?? {};
    if (save) game.watch(save);
  },
  more: () => showMore(),
  share: () => openPanel("share"),
  help: () => openPanel("help"),
  rematch: () => openPanel("rematch"),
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
