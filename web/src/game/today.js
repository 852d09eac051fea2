// Today's deal, and the current player's streak of them. It follows the device's date.

import { computed, signal } from "@preact/signals-core";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { task } from "../tasks.js";

/** @import { Deal, Streak } from "../python/bridge.js" */
/** @typedef {Streak & {deal: Deal}} Daily */

const CHECK_MS = 60_000;

/** Unknown until Python is up. */
export const daily = signal(/** @type {Daily | undefined} */ (undefined));

const date = signal(new Date().toDateString());
const checkDate = () => (date.value = new Date().toDateString());
// A timer set for midnight would oversleep with the device.
setInterval(checkDate, CHECK_MS);
document.addEventListener("visibilitychange", checkDate);

const question = computed(() => [date.value, player.value.id, player.value.totals.games].join());
task(async (signal) => {
  if (!question.value || !python.isRunning.value) return;
  // A failure is told when the player asks for the daily deal.
  const answer = await askDaily().catch(() => undefined);
  if (!signal.aborted) daily.value = answer;
});

/** @returns {Promise<Daily>} */
export async function askDaily() {
  const now = new Date();
  const day = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
  const deal = await python.call("daily", day);
  const values = { player: player.value.id, day: String(deal.day), link: deal.link };
  const streak = await ask("daily_streak", values);
  return { ...streak, deal };
}
