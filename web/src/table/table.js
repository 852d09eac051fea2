// The table: it draws the game's scenes, and turns taps and keys into the game's moves.

import { computed, effect, untracked } from "@preact/signals-core";
import { arrival } from "../game/arrival.js";
import { deal, game } from "../game/current.js";
import { loading } from "../game/startup.js";
import { daily } from "../game/today.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { isFirstVisit, player } from "../storage/players.js";
import { find, setText } from "../ui/dom.js";
import { hint } from "../ui/notices.js";
import { language, t } from "../words/i18n.js";
import { actions } from "./actions.js";
import { watchLayout } from "./cards.js";
import { openChart } from "./chart.js";
import { bindControls, showAutoPlay } from "./controls.js";
import { preloadFaces } from "./faces.js";
import { bindGate } from "./gate.js";
import { bindKeyboard } from "./keyboard.js";
import { watchNotices } from "./notices.js";
import { showOffers } from "./offers.js";
import { showOpponent, showPlayer, showPoints } from "./scoreboard.js";
import { isEndingHeld, showAgain, showScene } from "./show.js";
import { listenForGestures } from "./sound.js";

export function startTable() {
  const isLittle = computed(() => Boolean(player.value.little));
  const glance = Object.assign(document.createElement("p"), { className: "glance" });
  find("#loading").prepend(glance);
  find("#no-script").remove();

  let hasPlayed = false;
  effect(() => {
    const scene = game.scene.value;
    if (!scene) return;
    find("#app").classList.add("dealt");
    find("#first-offers").hidden = !isFirstVisit || hasPlayed || scene.save?.origin === "link";
    hasPlayed ||= scene.latest.position > 0;
    untracked(() => showScene(scene));
  });
  effect(() => {
    find("#app").classList.toggle("little", isLittle.value && Boolean(language.value));
    if (isLittle.value) openChart(false);
    untracked(showAgain);
  });
  effect(() => {
    showPlayer(player.value);
    game.settled().then(() => isEndingHeld() || showPoints(player.value));
  });
  effect(() => {
    const { whose, rules, opponent } = arrival.value;
    setText(glance, deal.value ? "" : whose);
    setText(find("#arrival"), whose && `${whose}\n${rules}`);
    showOpponent(opponent);
  });
  effect(() => {
    find("#loading").hidden = Boolean(deal.value || game.failure.value);
    find("#loading").classList.toggle("failed", !loading.value && !python.isRunning.value);
    const { text, fraction } = loading.value ?? {};
    if (text) setText(find("#loading-text"), text);
    if (fraction) find("#progress").setAttribute("value", String(fraction));
    else find("#progress").removeAttribute("value");
  });
  effect(() => void (deal.value && showOffers(Object(game.scene.peek()), daily.value)));
  effect(() => showAutoPlay(game.isAutoPlaying.value));
  effect(() => void (python.isRunning.value && preloadFaces()));
  bindControls(actions);
  bindKeyboard(actions, () => isLittle.value);
  bindGate(() => {
    ask("prefer", { player: player.value.id, choices: { little: false } });
    hint.value = t("little.left");
  });
  watchNotices();
  watchLayout();
  listenForGestures();
}
