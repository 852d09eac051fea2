// Frames that the engine made earlier, kept so that Flip needn't wait for Python to start.
// They can always be made again, so any that are stale or odd are simply passed over.

import { ENGINE_VERSION } from "../page/release.js";
import { SIDES } from "../table/sides.js";
import { database } from "./database.js";
import { namesDeal } from "./shapes.js";

/** @import { Deal, Frame } from "../python/bridge.js" */
/** @typedef {"current" | "next"} Slot The game last played, or the opening of the next deal. */

/** @param {Slot} slot @param {Deal} deal @param {Frame[]} frames */
export async function keepLookAhead(slot, deal, frames) {
  const record = { version: 1, engine: ENGINE_VERSION, deal, frames };
  await database()
    .then((opened) => opened.put("lookAhead", record, slot))
    .catch(() => {});
}

/** @param {Slot} slot @returns {Promise<{deal: Deal, frames: Frame[]} | undefined>} */
export async function readLookAhead(slot) {
  try {
    const store = (await database()).transaction("lookAhead", "readwrite").objectStore("lookAhead");
    const record = await store.get(slot);
    // A new deal is handed out once.
    if (record && slot === "next") await store.delete(slot);
    const isUsable = record?.engine === ENGINE_VERSION && namesDeal(record.deal);
    return isUsable && record.frames.every(looksLikeFrame) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Frame} frame */
const looksLikeFrame = (frame) => SIDES.every((side) => Array.isArray(frame[side].laid));
