// Flips on a timer. Each beat is set only after the last one, so there is never a backlog to rush.

import { isVisible, task } from "../tasks.js";
import { sleep } from "../turns.js";
import { beatOf, PACES } from "./pace.js";

/**
 * @param {import("./session.js").Session} session
 * @param {Pick<typeof import("../storage/settings.js").settings, "speed" | "stopAtWars">} settings
 */
export function followAutoPlay({ playing, isAutoPlaying, beat }, { speed, stopAtWars }) {
  task(async (signal) => {
    if (!isAutoPlaying.value || !isVisible.value) return;
    const wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
    signal.addEventListener("abort", async () => (await wakeLock)?.release());

    while (!signal.aborted) {
      await beat(PACES[speed.peek()].stride, signal);
      if (signal.aborted) return;
      const { frame, deal } = playing.value ?? {};
      if (frame && deal && !frame.ending && !(frame.tie && stopAtWars.value)) {
        await sleep(beatOf(frame, deal, speed.value));
      } else isAutoPlaying.value = false;
    }
  });
}
