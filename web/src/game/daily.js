// Today's deal, and a player's streak of them. It follows the device's date.

import { computed, signal } from "@preact/signals-core";
import { today } from "../calendar.js";
import { dependOn, task } from "../tasks.js";

/** @import { Deal, Streak } from "../python/bridge.js" */
/** @import { Session } from "./session.js" */
/** @typedef {Streak & {deal: Deal}} Daily */

/**
 * @param {Session} session
 * @returns {Promise<Daily>}
 */
export async function askDaily({ python, store, playerId }) {
  const [year, month, day] = today().split("-").map(Number);
  const deal = await python.call("daily", { year, month, day });
  const values = { player: playerId, day: String(deal.day), link: deal.link };
  return { ...(await store.ask("daily_streak", values)), deal };
}

/**
 * A signal that keeps up with the date and with the player's games. It is empty until Python is up.
 * @param {Pick<import("../main.js").App, "python" | "now">} app
 * @param {Session} session
 * @param {AbortSignal} until
 */
export function followDaily({ python, now }, session, until) {
  const daily = signal(/** @type {Daily | undefined} */ (undefined));
  const games = computed(() => session.player.value.totals.games);
  const date = computed(() => {
    dependOn(now);
    return today();
  });
  task(async (run) => {
    dependOn(date, games);
    if (!python.isRunning.value) return;
    // A failure is told when the player asks for the daily deal.
    const answer = await askDaily(session).catch(() => undefined);
    if (!run.aborted) daily.value = answer;
  }, until);
  return daily;
}
