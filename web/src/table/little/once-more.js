// After the last card, each miss that Python has picked out is laid and asked once more. Only the
// cards change: the round, the counts and the result stay as the game left them.

import { scriptOf } from "../../game/pace.js";
import { wantsStillness } from "../../ui/dom.js";
import { layCards, markCards, unmarkCards } from "../cards.js";
import { play } from "../motion.js";

/** @import { Scene } from "../../game/game.js" */
/** @import { Frame, Miss, Side } from "../../python/bridge.js" */

/** A right answer stays in view this long, so that it can be read and heard. */
const LOOK_MS = 2200;

/**
 * @param {import("../parts.js").Table} table
 * @param {import("./little.js").Asking} asking
 * @param {{last: Scene, frame: Frame, miss: Miss}} asked The game's last scene, and the miss with
 *   the frame at which it was made.
 * @param {AbortSignal} run
 */
export async function askOnceMore(table, asking, { last, frame: missed, miss }, run) {
  const frame = onlyFaceUp(missed, last.frame);
  const scene = { ...last, frame };
  const script = scriptOf(frame, last.deal);
  const tempo = wantsStillness() ? 0 : 1;
  layCards(table, scene, script);
  unmarkCards(table);
  play(tempo);
  table.sound.play("swish");
  await asking.ask(scene, script.turned * tempo, run, miss);
  if (miss.question === "side" && !run.aborted) markCards(table, frame, 0);
  await asking.pause(LOOK_MS);
}

/**
 * A flip's deciding cards, without a war around them, beside the piles of the last frame.
 * @param {Frame} frame
 * @param {Frame} last
 * @returns {Frame}
 */
function onlyFaceUp(frame, last) {
  /** @param {Side} side */
  function halfOf(side) {
    const { laid, numbers, value } = frame[side];
    return { ...last[side], turnedOver: false, laid: laid.slice(-numbers.length), numbers, value };
  }
  return { ...frame, battles: 1, you: halfOf("you"), computer: halfOf("computer") };
}
