// The page's one game, and what the player is told about it.

import { computed, effect } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { askToPersist } from "../storage/local.js";
import { player } from "../storage/players.js";
import { storageProblem } from "../storage/records.js";
import * as saves from "../storage/saves.js";
import { settings } from "../storage/settings.js";
import { notifyWhile } from "../ui/notices.js";
import { isPanelOpen } from "../ui/open.js";
import { explain, t } from "../words/i18n.js";
import { friendOf } from "../words/links.js";
import { followAutoPlay } from "./auto-play.js";
import { lookingBack } from "./looking-back.js";
import { createSession } from "./session.js";

/** The way back to the last game is offered for this many flips. After that it is in the menu. */
const FLIPS_TO_SETTLE = 5;

const session = createSession({ python, ask, saves, player });
const looking = lookingBack(session);
const scene = computed(() => {
  const look = looking.scene.value;
  return look && { ...look, opponent: friendOf(look.challenge) };
});
export const game = { ...session, ...looking, scene };
followAutoPlay(session, settings);

/** It changes with the game, and not at each flip. */
export const deal = computed(() => scene.value?.deal);

effect(() => {
  if (isPanelOpen.value) game.isAutoPlaying.value = false;
});
effect(() => {
  // Rules that the engine refuses are reported when the player asks for a game by them.
  if (deal.value && python.isRunning.value) python.prepare?.(deal.value).catch(() => {});
});
effect(() => {
  if (scene.value?.save?.finished && !player.peek().little) askToPersist();
});
const stopWaiting = effect(() => {
  if (!deal.value) return;
  performance.mark("war:playable");
  stopWaiting();
});

notifyWhile(
  "error",
  () => game.failure.value,
  (error) => {
    if (!(error instanceof Problem)) console.error(error);
    const text = () => explain(error);
    if (scene.peek()) return { text };
    // A bad link deals nothing, so that no other game can be mistaken for it.
    const action = { label: "action.playAnother", run: () => game.open(() => ({})) };
    return { text, action, isPermanent: true };
  },
);

notifyWhile(
  "storage",
  () => storageProblem.value,
  (problem) => ({ text: () => explain(problem) }),
);

notifyWhile(
  "left",
  () => {
    const { save, left } = scene.value ?? {};
    return save?.left && save.position <= save.left.position + FLIPS_TO_SETTLE ? left : undefined;
  },
  (left) => ({
    text: () => t("notice.left", { round: left.round }),
    action: { label: "action.goBack", run: () => game.resume(left) },
  }),
);
