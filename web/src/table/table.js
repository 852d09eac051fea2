// The table: it draws the game's scenes, and turns taps and keys into the game's moves.

import { computed, effect, untracked } from "@preact/signals-core";
import { arrival } from "../game/arrival.js";
import { deal, game } from "../game/current.js";
import { python } from "../python/python.js";
import { findPlayer, player } from "../storage/players.js";
import { task } from "../tasks.js";
import { avatarOf, COMPUTER, FRIEND } from "../ui/avatars.js";
import { find, setText } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { language, t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { placeCards } from "./cards.js";
import { followTimeline } from "./chart.js";
import { followControls } from "./controls.js";
import { preloadFaces } from "./faces.js";
import { followNotices } from "./notices.js";
import { field } from "./scoreboard.js";
import { showScene } from "./show.js";
import { HALVES, watchLayout } from "./sides.js";
import { followSound } from "./sound.js";
import { followStart } from "./start.js";

const app = find("#app");

export function startTable() {
  const little = computed(() => player.value.little);
  task((signal) => {
    const scene = game.scene.value;
    app.classList.toggle("little", Boolean(little.value));
    // Another language draws the same scene again.
    if (scene && language.value) untracked(() => showScene(scene, signal));
  });

  effect(() => {
    if (!deal.value) return;
    app.classList.add("dealt");
    app.classList.toggle("fractions", deal.value.sign === "/");
    app.classList.toggle("short", deal.value.isShort);
    find("#beads").style.setProperty("--limit", String(deal.value.inForce.limit));
    setText(field("seed"), deal.value.seed);
    setText(find("#rules-name"), rulesName(deal.value));
  });
  // A replay may be of another player's game.
  const owner = computed(() => findPlayer(game.scene.value?.owner ?? "") ?? player.value);
  const opponent = computed(() => (game.scene.value ?? arrival.value).opponent);
  effect(() => seat("you", owner.value.name ?? t("side.you"), avatarOf(owner.value)));
  effect(() => {
    seat("computer", opponent.value ?? t("side.computer"), opponent.value ? FRIEND : COMPUTER);
  });
  effect(() => setText(field("points"), player.value.totals.points));
  effect(() => void (python.isRunning.value && preloadFaces()));

  watchLayout(placeCards);
  followStart();
  followControls();
  followTimeline();
  followNotices();
  followSound();
}

/** @param {import("../python/bridge.js").Side} side @param {string} name @param {string} avatar */
function seat(side, name, avatar) {
  setText(HALVES[side].name, name);
  app.style.setProperty(`--${side}-face`, `url("${pictureUrl(avatar)}")`);
}
