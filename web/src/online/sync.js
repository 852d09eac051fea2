// Makes the requests that the ledger asks for, for every signed-in player, and tries again later.

import { computed, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { python } from "../python/python.js";
import { HAS_SERVER } from "../release.js";
import { ask } from "../storage/ledger.js";
import { player, players } from "../storage/players.js";
import { readRecords } from "../storage/records.js";
import { isVisible, task } from "../tasks.js";
import { sleep, turns } from "../turns.js";
import { notify } from "../ui/notices.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { endSessions } from "./accounts.js";
import { request } from "./api.js";

const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 15 * 60_000;

/** Why an account's games are still waiting. It is set anew after each sync. */
export const holdUps = signal(/** @type {Map<string, unknown>} */ (new Map()));

const asked = signal(0);
export const sync = () => asked.value++;

/** The games that a player's account hasn't been seen to hold. @param {import("../python/bridge.js").Player} one */
export const unsent = async ({ id, account }) =>
  account ? readRecords({ store: "results", player: id, uploaded: 0 }) : [];

const signedIn = () =>
  players.value.flatMap(({ id, account, totals }) =>
    account?.signedIn ? { id, account, games: totals.games } : [],
  );

/** Sync whenever someone signs in or gains a game, and whenever the server may be back in reach. */
export function keepInSync() {
  const inTurn = turns();
  const reasons = computed(() => {
    const accounts = signedIn().map(({ id, account, games }) => [id, account.id, games]);
    return [asked.value, isVisible.value, ...accounts].join();
  });
  let failures = 0;
  addEventListener("online", sync);
  task(async (run) => {
    if (!HAS_SERVER || !python.isRunning.value || !reasons.value) return;
    await inTurn(() => run.aborted || syncEveryone());
    if (!run.aborted) failures = holdUps.value.size ? failures + 1 : 0;
    await sleep(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), SLOWEST_RETRY_MS));
    if (holdUps.value.size && !run.aborted) sync();
  });
}

async function syncEveryone() {
  const found = new Map();
  await Promise.all([
    endSessions().catch((error) => found.set("", error)),
    ...signedIn().map(({ id, account }) =>
      syncAccount(id, account).catch((error) => found.set(account.id, error)),
    ),
  ]);
  holdUps.value = found;
}

/** @param {string} owner @param {import("../python/bridge.js").Account} link */
async function syncAccount(owner, { id: account, name }) {
  try {
    let last = await ask("next_request", { player: owner, account });
    while (last) {
      const { method, route, body, isOverLimit } = last;
      const answer = await request(method, route, { account, body });
      last = await ask("next_request", { player: owner, account, last, answer });
      if (!last && isOverLimit) throw new Problem("daily_limit");
    }
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "signed_out") throw error;
    if (!(await ask("sign_out", { account, was_ended: true }))) return;
    const isCurrent = player.value.account?.id === account;
    const action = { label: "account.signIn", run: () => openPanel("signIn") };
    notify("account", { text: () => t("account.ended", { name }), ...(isCurrent && { action }) });
  }
}
