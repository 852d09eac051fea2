// A grown-up's table: binds the buttons and keys to their actions, and shows those that can act.

import { computed, signal } from "@preact/signals-core";
import { follow } from "../tasks.js";
import { find, setIcon } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { actionsOf } from "./actions.js";
import { followTimeline } from "./chart.js";
import { closeEnding, openEnding } from "./ending.js";
import { bindKeys, focusFlipFrom } from "./keyboard.js";
import { followScenes } from "./show.js";
import { followOffers } from "./start.js";
import { bindFlip } from "./tap.js";

const SPEED_ICONS = { slow: "turtle", normal: "footprints", fast: "rabbit" };

/**
 * @param {import("../main.js").App} app
 * @param {import("./parts.js").Table} table
 * @param {import("../game/session.js").Session} session
 * @param {import("../game/session.js").GrownUp} grownUp
 */
export function setForGrownUp(app, table, session, grownUp) {
  const until = session.signal;
  const isLooking = signal(false);
  const actions = actionsOf(app, session, grownUp, isLooking);

  /** @param {Event} event */
  function press({ target }) {
    const { action } = Object(target).closest("button")?.dataset ?? {};
    if (action) Object(actions)[action]();
  }
  table.root.addEventListener("click", press, { signal: until });
  bindFlip(actions.flip, until);
  bindKeys(app.settings, actions, until);

  followScenes(app, table, session, {
    closeEnding: () => closeEnding(table),
    openEnding: (scene, isNews) => openEnding(table, scene, session.save.peek(), isNews),
  });
  until.addEventListener("abort", () => closeEnding(table));
  followTimeline(session, grownUp, isLooking);
  followOffers(app, session);

  idleWhile("#look-back", () => !session.scene.value?.latest.position, until);
  idleWhile("#speed", () => !grownUp.isAutoPlaying.value, until);
  follow(() => {
    const isOn = grownUp.isAutoPlaying.value;
    find("#auto-play").setAttribute("aria-pressed", String(isOn));
    table.root.classList.toggle("playing", isOn);
    setIcon(find("#auto-play"), isOn ? "pause" : "play");
  }, until);
  follow(() => {
    const button = find("#speed");
    const speed = app.settings.speed.value;
    setIcon(button, SPEED_ICONS[speed]);
    button.title = `${t("settings.speed")}: ${t(`speed.${speed}`)}`;
    button.setAttribute("aria-label", button.title);
  }, until);
}

/**
 * An idle button is unseen but keeps its place, so no other slides under the thumb.
 * @param {string} selector
 * @param {() => boolean} condition
 * @param {AbortSignal} until
 */
function idleWhile(selector, condition, until) {
  const isIdle = computed(condition);
  follow(() => {
    if (isIdle.value) focusFlipFrom(find(selector));
    find(selector).classList.toggle("idle", isIdle.value);
  }, until);
}
