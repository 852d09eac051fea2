// When the page reloads into a newer release: at a tap on Update, or when nothing would be disturbed.

import { computed, effect } from "@preact/signals-core";
import { t } from "../words/i18n.js";

/** @param {import("../main.js").App} app */
export function moveOnToUpdates({ offline, seat, notices, panels }) {
  const { newer, accept } = offline.updates;

  async function update() {
    await accept();
    // With no Python a move may wait for ever, and there is no play to interrupt.
    if (!offline.isBroken.value) await seat.session.peek().settled();
    location.reload();
  }

  /**
   * Whether a reload would disturb nothing: no flip yet, and no challenge, game to go back to,
   * Auto-play or open panel.
   */
  function isIdle() {
    const { save, left, grownUp } = seat.session.peek();
    const isUnstarted = save.value?.position === 0 && !save.value.challenge;
    return isUnstarted && !left.value && !grownUp?.isAutoPlaying.value && !panels.isOpen.value;
  }

  const gameId = computed(() => seat.session.value.save.value?.id);
  effect(() => {
    if (!newer.value) return;
    if (offline.isBroken.value) {
      update();
      return;
    }
    // The player may be about to start the deal that was on the table when the release arrived.
    const arrivedDuring = newer.value.wasHere ? undefined : gameId.peek();
    return gameId.subscribe(async (id) => {
      if (id === arrivedDuring) return;
      await seat.session.peek().settled();
      if (isIdle()) update();
    });
  });

  const offer = { text: () => t("update.ready"), action: { label: "update.now", run: update } };
  const offerUpdate = () => offer;
  notices.showWhile("update", () => newer.value, offerUpdate);
}
