// Looking back at an earlier round. It never delays a move, and the next move returns to the present.

import { computed, signal } from "@preact/signals-core";

/** @import { Frame } from "../python/bridge.js" */
/** @import { Game, Scene } from "./game.js" */

/**
 * @param {import("@preact/signals-core").ReadonlySignal<Scene | undefined>} present
 * @param {Game} game
 */
export function lookingBack(present, game) {
  /**
   * The round last asked for, and the scene from which the player looked back.
   * @type {{from: Scene, round: number} | undefined}
   */
  let asked;
  /** The last one that Python has answered. It has no `past` if that round is the present one. */
  const answered = signal(/** @type {{from: Scene, past?: Frame} | undefined} */ (undefined));

  /** @type {import("@preact/signals-core").ReadonlySignal<Scene | undefined>} */
  const scene = computed(() => {
    const now = present.value;
    if (!now || answered.value?.from !== now) return now;
    return { ...now, frame: answered.value.past ?? now.frame, motion: "jump" };
  });

  /** @param {(shown: number) => number} roundAfter */
  async function look(roundAfter) {
    game.isAutoPlaying.value = false;
    await game.inTurn(() => {});
    const from = present.value;
    if (!from) return;
    const latest = from.frame.round;
    // Quick steps add up, even if Python has answered none of them yet.
    const shown = asked?.from === from ? asked.round : latest;
    const mine = { from, round: Math.min(Math.max(roundAfter(shown), 0), latest) };
    asked = mine;
    await game.attempt(async () => {
      const past = mine.round < latest ? await from.frames.afterRound(mine.round) : undefined;
      if (asked === mine && present.value === from) answered.value = { from, past };
    });
  }

  return {
    scene,
    /** This one leaves Auto-play running. */
    lookAtPresent() {
      asked = undefined;
      answered.value &&= { from: answered.value.from };
    },
    /** @param {number} round */
    lookAt: (round) => look(() => round),
    /** @param {number} rounds */
    lookBy: (rounds) => look((shown) => shown + rounds),
  };
}
