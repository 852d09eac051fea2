// Before the first flip: whose deal it is, how far Python has come, and other games to play.

import { computed } from "@preact/signals-core";
import { followDaily } from "../game/daily.js";
import { glanceAt } from "../game/glance.js";
import { follow } from "../tasks.js";
import { find, setIcon, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { rulesInFull, whoseDeal } from "../words/links.js";
import { lessonName, rulesName } from "../words/rules.js";

/** @import { Session } from "../game/session.js" */
/** @import { App } from "../main.js" */

/**
 * The deal on the table or, while Python has yet to read a link, what can be seen of that.
 * @param {Session} session
 */
export function dealOrGlance({ deal, isOpeningLink }) {
  return deal.value ?? (isOpeningLink.value ? glanceAt(location.hash) : undefined);
}

/**
 * @param {App} app
 * @param {import("./parts.js").Table} table
 * @param {Session} session
 */
export function followStart(app, { root }, session) {
  const { scene, save, signal } = session;
  const isFresh = computed(() => !scene.value?.latest.position);
  follow(() => {
    root.classList.toggle("fresh", isFresh.value);
    if (!isFresh.value) return;
    const deal = dealOrGlance(session);
    const whose = deal ? whoseDeal(deal, !scene.value || save.value?.origin === "link") : "";
    const nameRules = whose ? rulesInFull : rulesName;
    const rules = deal ? nameRules(deal) : "";
    const lesson = session.isAsking.value && session.deal.value;
    setText(find("#title"), whose || t("app.name"));
    setText(find("#rules"), lesson ? lessonName(lesson) : rules);
    find("#arrival").classList.toggle("named", Boolean(whose));
  }, signal);

  follow(() => {
    const { text = "", fraction = 0 } = app.loading.value ?? {};
    find("#loading").hidden = Boolean(session.deal.value || session.failure.value || !text);
    setText(find("#loading-text"), text);
    // A bar with no value would swing to and fro, and so be redrawn at every frame.
    find("#progress").setAttribute("value", String(fraction));
  }, signal);
}

/**
 * The other games that a grown-up is offered.
 * @param {App} app
 * @param {Session} session
 */
export function followOffers(app, session) {
  const isFresh = computed(() => !session.scene.value?.latest.position);
  let isNewcomer = app.device.isFirstVisit && session.playerId === app.device.firstPlayer;
  follow(() => {
    isNewcomer &&= isFresh.value;
    if (!isFresh.value) return;
    const offers = offersFor(session, isNewcomer);
    for (const chip of find("#offers").querySelectorAll("button")) {
      chip.hidden = !offers.includes(chip.dataset.panel ?? chip.dataset.action ?? "");
    }
  }, session.signal);

  // The streak is a badge on the chip's corner, so nothing moves when Python's answer comes.
  const daily = followDaily(app, session, session.signal);
  follow(() => {
    const { today, days = 0 } = daily.value ?? {};
    const state = [today && t("daily.done"), days && t("daily.streak", { count: days })];
    for (const chip of document.querySelectorAll(".chip.daily")) {
      chip.setAttribute("aria-label", [t("daily.chip"), ...state.filter(Boolean)].join(", "));
      setIcon(chip, today ? "circle-check" : "calendar-days");
      setText(find(".days", chip), days || "");
    }
  }, session.signal);
}

/**
 * No other game is offered in place of one that came by a link, or of the daily deal.
 * @param {Session} session
 * @param {boolean} isNewcomer
 */
function offersFor({ save, deal }, isNewcomer) {
  if (!save.value || save.value.origin === "link" || deal.value?.day) return [];
  if (save.value.challenge) return ["share"];
  return isNewcomer ? ["games", "quickGame", "daily"] : ["games", "daily", "challenge"];
}
