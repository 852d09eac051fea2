// What must be known before the database opens: who is seated, and which players are children.
// Both are kept with the settings, which can be read at once.

import { readLocal, writeLocal } from "./local.js";

/** @import { StandIn } from "../python/bridge.js" */

/** The id of whoever came by a class link. */
export const VISITOR = "visitor";

/**
 * The player to seat at a start: this tab's if it has one, or else the device's last. A visitor doesn't count.
 * @returns {string | undefined}
 */
export function lastSeated() {
  const id = readLocal("seat", "sessionStorage").player ?? readLocal("settings").player;
  return typeof id === "string" && id ? id : undefined;
}

/**
 * Whether this tab has had a class link's visitor, and whether they still have the seat.
 * @returns {"seated" | "left" | undefined}
 */
export const visitorsState = () => readLocal("seat", "sessionStorage").visitor;

/** @param {StandIn} player */
export function rememberSeat({ id, little }) {
  if (id === VISITOR) {
    writeLocal("seat", { visitor: "seated" }, "sessionStorage");
    return;
  }
  const isStored = writeLocal("settings", { player: id });
  // The tab remembers a child too. So a reload doesn't unlock their table, even if another tab has
  // seated a grown-up since. It remembers anyone if localStorage is full.
  const player = little || !isStored ? id : undefined;
  writeLocal("seat", { player, visitor: visitorsState() && "left" }, "sessionStorage");
}

/**
 * The players as the database last showed them. An earlier release left none.
 * @returns {StandIn[]}
 */
export function rememberedPlayers() {
  const standIns = readLocal("seat", "sessionStorage").standIns ?? readLocal("settings").standIns;
  return Array.isArray(standIns) ? standIns.filter((each) => typeof each?.id === "string") : [];
}

/** @param {StandIn[]} players */
export function rememberPlayers(players) {
  const standIns = players.map(({ id, name, avatar, little, voice, goodnight }) => {
    return { id, name, avatar, little, voice, goodnight };
  });
  const isStored = writeLocal("settings", { standIns });
  writeLocal("seat", { standIns: isStored ? undefined : standIns }, "sessionStorage");
}
