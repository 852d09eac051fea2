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

/** The device's date, such as "2027-01-04". */
export const today = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const date = signal(today());
const checkDate = () => (date.value = today());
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
  const [year, month, day] = today().split("-").map(Number);
  const deal = await python.call("daily", { year, month, day });
  const values = { player: player.value.id, day: String(deal.day), link: deal.link };
  return { ...(await ask("daily_streak", values)), deal };
}
