// The device's own store, and its upkeep: earlier releases' records, other tabs, and outages.

import { effect } from "@preact/signals-core";
import { minutesEast } from "../calendar.js";
import { STORAGE_NAME } from "../release.js";
import { openDatabase } from "./database.js";
import { randomId } from "./ids.js";
import { readLocal, removeLocal, writeLocal } from "./local.js";
import { looksPlayable } from "./saves.js";
import { lastSeated, rememberedPlayers, rememberPlayers, rememberSeat } from "./seating.js";
import { openStore } from "./store.js";

/** @import { Store } from "./store.js" */

/** @param {import("../python/python.js").Caller} python */
export function openDevice(python) {
  const isFirstVisit = !lastSeated();
  const seated = lastSeated() ?? randomId();
  const guest = { id: seated, name: null };
  if (isFirstVisit) {
    rememberSeat(guest);
    rememberPlayers([guest]);
    writeLocal("upgraded", { saves: true });
  }
  const remembered = rememberedPlayers();
  const store = openStore(
    openDatabase(),
    python,
    remembered.length ? remembered : [guessedFromLessons(guest)],
  );

  const rescuing = rescueLastFlip(store);
  const upgrading = rescuing.then(() => upgradeSaves(store));
  store.ask("open_ledger", { guest_id: randomId() });
  followOtherTabs(store.records);
  recoverAfterOutages(store);
  effect(() => {
    const players = store.records.players.value;
    if (players.length) rememberPlayers(players);
  });

  const isSeatKnown = isFirstVisit || remembered.some(({ id }) => id === seated);
  return {
    ...store,
    isFirstVisit,
    /** The player to seat, unless the address says otherwise. */
    firstPlayer: seated,
    /**
     * Settles once it is known whether that player is a child: at once if localStorage lists them,
     * or else when the database has been tried.
     */
    seatKnown: isSeatKnown ? undefined : store.ready,
    /** After an update this also waits for the old saves to be converted, which needs Python. */
    ready: Promise.all([store.ready, isFirstVisit ? rescuing : upgrading]).then(() => {}),
  };
}

/**
 * Release 2.0 kept no list of players outside the database, but only children had `lessons`.
 * @param {import("../python/bridge.js").StandIn} player
 */
function guessedFromLessons(player) {
  const lessons = [readLocal("lessons").games].flat();
  return { ...player, little: lessons.some((each) => each?.player === player.id) };
}

/**
 * A page that is closing can't wait for the database, so it leaves its last flip to the next page.
 * @param {Store} store
 */
async function rescueLastFlip({ saves, records }) {
  addEventListener("pagehide", () => {
    if (saves.unsaved()) writeLocal("unsaved", { save: saves.unsaved() });
  });
  const { save } = readLocal("unsaved");
  if (!looksPlayable(save)) return;
  await saves.write(save);
  if (!records.problem.peek()) removeLocal("unsaved");
}

/**
 * Give earlier releases' saves today's shape, once. A tab of release 2.0 that is still open may
 * store more `lessons`, and then it is done again.
 * @param {Store} store
 */
async function upgradeSaves({ ask, records }) {
  const { games } = readLocal("lessons");
  if (readLocal("upgraded").saves && !games) return;
  const lessons = Array.isArray(games) ? games : [];
  await ask("upgrade_saves", { lessons, minutes_east: minutesEast() });
  if (records.problem.peek()) return;
  removeLocal("lessons");
  writeLocal("upgraded", { saves: true });
}

/** @param {import("./records.js").Records} records */
function followOtherTabs(records) {
  const otherTabs = new BroadcastChannel(STORAGE_NAME);
  otherTabs.onmessage = records.readPlayers;
  effect(() => {
    if (records.revisions.players.value) otherTabs.postMessage("players");
  });
}

/** @param {Store} store */
function recoverAfterOutages({ ask, records }) {
  let wasOut = false;
  records.problem.subscribe((problem) => {
    if (wasOut && !problem) ask("recover", records.takeOverruled());
    wasOut = Boolean(problem);
  });
}
