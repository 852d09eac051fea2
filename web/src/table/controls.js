// Binds the buttons to the actions, and shows those that can act.

import { settings } from "../storage/settings.js";
import { find, setIcon } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { HALVES } from "./sides.js";
import { onTap } from "./tap.js";

const SPEED_ICONS = { slow: "turtle", normal: "footprints", fast: "rabbit" };

const [nextWar, lookBack] = [find("#next-war"), find("#look-back")];

/** @param {import("./actions.js").Actions} actions */
export function bindControls(actions) {
  const buttons = {
    "#menu": actions.menu,
    "#look-back": actions.toggleChart,
    "#new-game": actions.newGame,
    "#share": actions.share,
    "#auto-play": actions.autoPlay,
    "#speed": actions.nextSpeed,
    "#next-war": actions.nextWar,
    "#skip": actions.skip,
    "#step-back": actions.stepBack,
    "#step-forward": actions.stepForward,
    "#little-player": actions.turnLittle,
    "#quick-game": actions.quickGame,
    "#play-again": actions.newGame,
    "#little-again": actions.littleAgain,
    "#watch-again": actions.watchAgain,
  };
  for (const [selector, action] of Object.entries(buttons)) {
    find(selector).addEventListener("click", () => action());
  }
  onTap(find("#flip"), actions.flip);
  onTap(find("#your-deck"), actions.flip);
  for (const { pick, side } of Object.values(HALVES)) onTap(pick, () => actions.pick(side));
  const slider = /** @type {HTMLInputElement} */ (find("#scrubber"));
  slider.addEventListener("input", () => actions.lookAt(slider.valueAsNumber));
}

/** @param {import("../game/looking-back.js").Scene} scene */
export function showControls({ latest }) {
  setIdle(nextWar, !latest.canSkipToWar);
  setIdle(lookBack, latest.position === 0);
}

/** @param {boolean} isOn */
export function showAutoPlay(isOn) {
  const [button, speed] = [find("#auto-play"), find("#speed")];
  button.setAttribute("aria-pressed", String(isOn));
  setIcon(button, isOn ? "pause" : "play");
  const label = `${t("settings.speed")}: ${t(`speed.${settings.speed.value}`)}`;
  setIcon(speed, SPEED_ICONS[settings.speed.value]);
  speed.setAttribute("aria-label", label);
  speed.title = label;
  setIdle(speed, !isOn);
}

/**
 * An idle button is unseen but keeps its place, so that no other slides under the thumb.
 * @param {HTMLElement} button
 * @param {boolean} isIdle
 */
function setIdle(button, isIdle) {
  if (isIdle && button === document.activeElement) find("#flip").focus();
  button.classList.toggle("idle", isIdle);
}
