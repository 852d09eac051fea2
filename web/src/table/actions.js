// Everything that a grown-up can do from the table. A button names one in its `data-action`.

import { CHOICES } from "../storage/settings.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { showMore } from "./ending.js";

/** @import { GrownUp, Session } from "../game/session.js" */
/** @import { App } from "../main.js" */
/** @typedef {ReturnType<typeof actionsOf>} Actions */

/**
 * @param {App} app
 * @param {Session} session
 * @param {GrownUp} grownUp
 * @param {import("@preact/signals-core").Signal<boolean>} isLooking Whether the timeline shows.
 */
export function actionsOf(app, session, grownUp, isLooking) {
  const { settings, notices } = app;
  function closeTimeline() {
    isLooking.value = false;
    grownUp.lookAtPresent();
  }
  return {
    flip: session.flip,
    autoPlay() {
      grownUp.isAutoPlaying.value = !grownUp.isAutoPlaying.value;
    },
    nextWar: () =>
      grownUp.skipToWar((stop) => {
        notices.hint(t("hint.noWar"), () => session.scene.value?.frame === stop);
      }),
    skip: () => grownUp.skipToEnd(),
    lookBack() {
      isLooking.value = true;
    },
    stepBack: () => grownUp.lookBy(-1),
    stepForward: () => grownUp.lookBy(1),
    closeTimeline,
    returnToGame: () => (isLooking.value ? closeTimeline() : grownUp.stopWatching()),
    newGame: () => session.newGame(),
    quickGame: () =>
      session.play(async () => {
        const { presets } = await session.python.call("rulebook", {});
        return session.python.call("deal", { rules: presets.quick.rules });
      }),
    watchAgain() {
      if (session.save.value) grownUp.watch(session.save.value);
    },
    more: () => showMore(),
    share: () => openPanel(app, "share"),
    help: () => openPanel(app, "help"),
    rematch: () => openPanel(app, "rematch"),
    nextSpeed() {
      const { speed: speeds } = CHOICES;
      const next = speeds[(speeds.indexOf(settings.speed.value) + 1) % speeds.length];
      settings.change({ speed: /** @type {import("../game/pace.js").Speed} */ (next) });
      notices.hint(`${t("settings.speed")}: ${t(`speed.${next}`)}`);
    },
    toggleSound() {
      settings.change({ sound: !settings.sound.value });
      notices.hint(t(settings.sound.value ? "hint.soundOn" : "hint.soundOff"));
    },
  };
}
