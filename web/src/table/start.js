// Before the first flip: whose deal it is, how far Python has come, and other games to play.

import { computed, effect } from "@preact/signals-core";
import { arrival } from "../game/arrival.js";
import { deal, game } from "../game/current.js";
import { loading } from "../game/startup.js";
import { daily } from "../game/today.js";
import { isFirstVisit } from "../storage/players.js";
import { find, setIcon, setText } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";

export function followStart() {
  find("#no-script").remove();
  const isFresh = computed(() => !game.scene.value?.latest.position);
  let isNewcomer = isFirstVisit;

  effect(() => {
    find("#app").classList.toggle("fresh", isFresh.value);
    isNewcomer &&= isFresh.value;
    if (!isFresh.value) return;
    const { whose, rules } = arrival.value;
    setText(find("#title"), whose || t("app.name"));
    setText(find("#rules"), rules || (deal.value ? rulesName(deal.value) : ""));
    find("#arrival").classList.toggle("named", Boolean(whose));
    const offers = offersFor(game.scene.value, isNewcomer);
    for (const chip of find("#offers").querySelectorAll("button")) {
      chip.hidden = !offers.includes(chip.dataset.panel ?? chip.dataset.action ?? "");
    }
  });

  effect(() => {
    const { text = "", fraction } = loading.value ?? {};
    find("#loading").hidden = Boolean(deal.value || game.failure.value || !text);
    setText(find("#loading-text"), text);
    if (fraction) find("#progress").setAttribute("value", String(fraction));
    else find("#progress").removeAttribute("value");
  });

  // The streak hangs on the chip's corner, so nothing moves when Python's answer comes.
  effect(() => {
    const { today, days = 0 } = daily.value ?? {};
    const state = [today && t("daily.done"), days && t("daily.streak", { count: days })];
    for (const chip of document.querySelectorAll(".chip.daily")) {
      chip.setAttribute("aria-label", [t("daily.chip"), ...state.filter(Boolean)].join(", "));
      setIcon(chip, today ? "circle-check" : "calendar-days");
      setText(find(".days", chip), days || "");
    }
  });
}

/** A deal that was chosen, or sent by a friend, is never offered away. @param {typeof game.scene.value} scene @param {boolean} isNewcomer */
function offersFor(scene, isNewcomer) {
  if (!scene?.save || scene.save.origin === "link" || scene.deal.day) return [];
  if (scene.challenge) return ["share"];
  return isNewcomer ? ["little", "quickGame", "daily"] : ["daily", "challenge"];
}
