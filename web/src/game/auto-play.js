// Flips on a timer. Each beat is set only after the last one, so there is never a backlog to rush.

import { follow, task } from "../tasks.js";
import { sleep } from "../turns.js";
import { beatOf, PACES } from "./pace.js";

/**
 * @param {Pick<import("../main.js").App, "settings" | "isVisible" | "panels">} app
 * @param {import("./session.js").GrownUp} grownUp
 * @param {AbortSignal} until
 */
export function followAutoPlay({ settings, isVisible, panels }, grownUp, until) {
  const { present, isAutoPlaying, beat } = grownUp;

  /** @param {import("./game.js").Scene} scene */
  const isStop = ({ frame }) => frame.ending || (frame.tie && settings.stopAtWars.peek());

  task(async (run) => {
    if (!isAutoPlaying.value || !isVisible.value) return;
    const wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
    run.addEventListener("abort", async () => (await wakeLock)?.release());

    while (!run.aborted) {
      await beat(PACES[settings.speed.peek()].stride, run);
      if (run.aborted) return;
      const scene = present.peek();
      if (!scene || isStop(scene)) isAutoPlaying.value = false;
      else await sleep(beatOf(scene.frame, scene.deal, settings.speed.peek()));
    }
  }, until);

  follow(() => {
    if (panels.isOpen.value) isAutoPlaying.value = false;
  }, until);
}
