// Binds the buttons to the actions, and shows those that can act.

import { computed, effect } from "@preact/signals-core";
import { game } from "../game/current.js";
import { settings } from "../storage/settings.js";
import { find, setIcon } from "../ui/dom.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { actions } from "./actions.js";
import { bindKeyboard, focusFlipFrom } from "./keyboard.js";
import { onTap } from "./tap.js";

const SPEED_ICONS = { slow: "turtle", normal: "footprints", fast: "rabbit" };

export function followControls() {
  find("#app").addEventListener("click", ({ target }) => {
    const { action, panel } = Object(target).closest("button")?.dataset ?? {};
    if (action) Object(actions)[action]();
    if (panel) openPanel(panel);
  });
  onTap(find("#flip"), actions.flip);
  onTap(find("#your-deck"), actions.flip);
  bindKeyboard(actions);

  const latest = () => game.scene.value?.latest;
  idleWhile("#next-war", () => latest()?.canSkipToWar === false);
  idleWhile("#look-back", () => !latest()?.position);
  idleWhile("#speed", () => !game.isAutoPlaying.value);
  effect(() => {
    find("#auto-play").setAttribute("aria-pressed", String(game.isAutoPlaying.value));
    setIcon(find("#auto-play"), game.isAutoPlaying.value ? "pause" : "play");
  });
  effect(() => {
    const [button, speed] = [find("#speed"), settings.speed.value];
    setIcon(button, SPEED_ICONS[speed]);
    button.title = `${t("settings.speed")}: ${t(`speed.${speed}`)}`;
    button.setAttribute("aria-label", button.title);
  });
}

/** An idle button is unseen but keeps its place, so no other slides under the thumb. @param {string} selector @param {() => boolean} condition */
function idleWhile(selector, condition) {
  const isIdle = computed(condition);
  effect(() => {
    if (isIdle.value) focusFlipFrom(find(selector));
    find(selector).classList.toggle("idle", isIdle.value);
  });
}
