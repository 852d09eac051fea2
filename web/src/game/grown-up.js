// What only a grown-up can do with a game: skip, Auto-play, look back, and watch one again.
// A child's session has none of this, so no key, button or late answer can do it for them.

import { batch, computed, signal } from "@preact/signals-core";
import { framesOf } from "../python/frames.js";
import { sceneAt } from "./game.js";
import { lookingBack } from "./looking-back.js";
import { isQuiet } from "./pace.js";

/** @import { Frame, Result, Save } from "../python/bridge.js" */
/** @import { Game, Needs, Scene } from "./game.js" */

/**
 * @param {Needs} needs
 * @param {Game} game
 */
export function grownUpsPart({ python }, game) {
  const { live, move, isAutoPlaying } = game;
  /** A game being watched again, with the live scene that is `behind` it. */
  const replay = signal(/** @type {{scene: Scene, behind?: Scene} | undefined} */ (undefined));
  // Opening another game changes the live scene, and that ends the replay.
  const present = computed(() =>
    replay.value && replay.value.behind === live.value ? replay.value.scene : live.value,
  );
  const looking = lookingBack(present, game);

  /**
   * @param {Scene["motion"]} motion
   * @param {(scene: Scene) => Promise<Frame | undefined>} findFrame
   */
  async function goOn(motion, findFrame) {
    const before = present.value;
    // A tap that was made for the game before must not pass over this one's questions.
    if (!before || (game.hasQuestions.value && !before.isReplay)) return;
    // A tap at the end draws the same frame again, which cuts its animation short.
    const isOver = Boolean(before.frame.ending);
    const frame = isOver ? before.frame : await findFrame(before);
    if (!frame) return;
    const after = sceneAt(before, frame, isOver ? "jump" : motion);
    if (after.isReplay) replay.value = { scene: after, behind: live.value };
    else await game.advance(after);
  }

  /**
   * One beat of Auto-play: up to `stride` flips, but never past anything worth seeing.
   * @param {number} stride
   * @param {AbortSignal} run Aborted when Auto-play stops.
   */
  function beat(stride, run) {
    /** @param {Scene} scene */
    async function findFrame({ deal, frames, frame }) {
      let next = await frames.at(frame.position + 1);
      for (let made = 1; made < stride && !next.ending && isQuiet(next, deal); made++) {
        next = await frames.at(next.position + 1);
      }
      return run.aborted ? undefined : next;
    }
    return game.inTurn(() => game.attempt(() => run.aborted || goOn("auto", findFrame)));
  }

  const skipToEnd = () =>
    move(() => goOn("jump", async ({ frames, frame }) => frames.seek(frame.position, "end")));

  /** @param {(stop: Frame) => void} onNone If no war is left, it stops one flip from the end. */
  function skipToWar(onNone) {
    /** @param {Scene} scene */
    async function findFrame({ frames, frame }) {
      const found = await frames.seek(frame.position, "war");
      const hasMoved = found.position > frame.position;
      if (!hasMoved || !found.tie || found.battles > 1) onNone(found);
      return found;
    }
    return move(() => goOn("jump", findFrame));
  }

  /**
   * Play a game again for show. It may be another player's.
   * @param {Save | Result} record
   */
  function watch({ seed, rules, challenge, player }) {
    move(async () => {
      const dealt = await python.call("deal", { seed, rules });
      const deal = { ...dealt, challenge: challenge ?? dealt.challenge };
      const frames = framesOf(python, deal);
      const frame = await frames.at(0);
      /** @type {Scene} */
      const scene = { deal, frames, frame, latest: frame, motion: "deal", owner: player };
      replay.value = { scene: { ...scene, isReplay: true }, behind: live.value };
    });
    isAutoPlaying.value = true;
  }

  function stopWatching() {
    if (!present.value?.isReplay) return;
    move(() =>
      batch(() => {
        replay.value = undefined;
        live.value &&= { ...live.value, motion: "jump" };
      }),
    );
  }

  return {
    scene: looking.scene,
    flip: () => move(() => goOn("hand", ({ frames, frame }) => frames.at(frame.position + 1))),
    present,
    isAutoPlaying,
    beat,
    skipToEnd,
    skipToWar,
    watch,
    stopWatching,
    lookAtPresent: looking.lookAtPresent,
    lookAt: looking.lookAt,
    lookBy: looking.lookBy,
  };
}
