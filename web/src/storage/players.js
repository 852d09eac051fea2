// The players on this device, as the ledger last wrote them, and which of them this tab plays as.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { STORAGE_NAME } from "../release.js";
import { randomId } from "./ids.js";
import { readRecords, revisions, storedPlayers } from "./records.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Player, Totals } from "../python/bridge.js" */
/** @typedef {Player & {isVisitor?: boolean, visit?: string}} Seated `visit` is the link's `little`. */

/** The id of whoever came by a teacher's link. Nothing is stored for them. */
export const VISITOR = "visitor";

export const isFirstVisit = !settings.player.value;
if (isFirstVisit) changeSettings({ player: randomId() });

const visitor = signal(/** @type {Seated | undefined} */ (undefined));

/** Until the ledger has made the guest's record, there is a stand-in. */
export const players = computed(() =>
  storedPlayers.value.length ? storedPlayers.value : [standIn(settings.player.value)],
);

/** @param {string} id */
export const findPlayer = (id) => players.value.find((each) => each.id === id);

/** @type {import("@preact/signals-core").ReadonlySignal<Seated>} */
export const player = computed(
  () => visitor.value ?? findPlayer(settings.player.value) ?? anyone(),
);

/** Once the chosen player has gone. A little player's table would lock the grown-up out. */
const anyone = () => players.value.find(({ little }) => !little) ?? players.value[0];

/** @param {string} id */
export const switchTo = (id) =>
  batch(() => {
    visitor.value = undefined;
    changeSettings({ player: id });
  });

/** @param {string | undefined} visit A link's `little`. Without one, any visitor leaves. */
export function seatVisitor(visit) {
  visitor.value = visit ? { ...standIn(VISITOR), little: true, isVisitor: true, visit } : undefined;
}

const read = () => readRecords({ store: "players" });
export const playersRead = read();

const otherTabs = new BroadcastChannel(STORAGE_NAME);
otherTabs.onmessage = read;
effect(() => {
  if (revisions.players.value) otherTabs.postMessage("players");
});

/** @param {string} id @returns {Player} */
function standIn(id) {
  const totals = /** @type {Totals} */ ({ games: 0, points: 0 });
  return { version: 1, id, name: null, aliases: [], totals, account: null };
}
