// Looking back at an earlier round. It never delays a move, and the next move returns to the present.

import { computed, signal } from "@preact/signals-core";

/** @import { Signal } from "@preact/signals-core" */
/** @import { Frame } from "../python/bridge.js" */
/** @import { Playing } from "./opening.js" */
/**
 * What to draw. `latest` is the same as `frame`, unless the player is looking back.
 * @typedef {Playing & {latest: Frame, mode: "live" | "past" | "watch"}} Look
 * @typedef {Look & {opponent: string | null}} Scene A friend's name, in place of the computer's.
 */

/** @param {import("./session.js").Session} session */
export function lookingBack({ playing, isAutoPlaying, settled, attempt, stopWatching }) {
  /** The last look asked for. @type {{from: Playing, round: number} | undefined} */
  let asked;
  /** The last one answered. @type {Signal<{from: Playing, past?: Frame} | undefined>} */
  const answered = signal();

  /** @type {import("@preact/signals-core").ReadonlySignal<Look | undefined>} */
  const scene = computed(() => {
    const now = playing.value;
    if (!now) return undefined;
    /** @type {Look} */
    const present = { ...now, latest: now.frame, mode: now.save ? "live" : "watch" };
    if (answered.value?.from !== now) return present;
    const { past } = answered.value;
    return { ...present, motion: "jump", ...(past && { frame: past, mode: "past" }) };
  });

  /** @param {(shown: number) => number} roundAfter */
  async function look(roundAfter) {
    isAutoPlaying.value = false;
    await settled();
    const from = playing.value;
    if (!from) return;
    const latest = from.frame.round;
    const round = Math.min(
      Math.max(roundAfter(asked?.from === from ? asked.round : latest), 0),
      latest,
    );
    const mine = { from, round };
    asked = mine;
    await attempt(async () => {
      const past = round < latest ? await from.frames.afterRound(round) : undefined;
      if (asked === mine && playing.value === from) answered.value = { from, past };
    });
  }

  return {
    scene,
    /** @param {number} round */
    lookAt: (round) => look(() => round),
    /** @param {number} rounds */
    lookBy: (rounds) => look((shown) => shown + rounds),
    /** Leave the past, or else the game being watched. */
    returnToGame: () => (scene.value?.mode === "watch" ? stopWatching() : look(() => Infinity)),
  };
}
