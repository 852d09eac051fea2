// Makes the requests that the ledger asks for, for every signed-in player, and tries again later.

import { effect, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { python } from "../python/python.js";
import { HAS_SERVER } from "../release.js";
import { ask } from "../storage/ledger.js";
import { player, players } from "../storage/players.js";
import { isVisible } from "../tasks.js";
import { turns } from "../turns.js";
import { notify } from "../ui/notices.js";
import { openPanel } from "../ui/open.js";
import { t } from "../words/i18n.js";
import { endSessions } from "./accounts.js";
import { request } from "./api.js";

const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 15 * 60_000;

/** Why an account's games are still waiting. It is set anew after each sync. */
export const holdUps = signal(/** @type {Map<string, unknown>} */ (new Map()));

const inTurn = turns();
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export const sync = () => inTurn(() => HAS_SERVER && syncEveryone());

/** @param {{value: number}} endings */
export function keepInSync(endings) {
  addEventListener("online", sync);
  effect(() => {
    if (python.isRunning.value && isVisible.value && endings.value >= 0) sync();
  });
}

async function syncEveryone() {
  clearTimeout(timer);
  const found = new Map();
  const signedIn = players.value.flatMap(({ id, account }) =>
    account?.signedIn ? { id, account } : [],
  );
  await Promise.all([
    endSessions().catch((error) => found.set("", error)),
    ...signedIn.map(({ id, account }) =>
      syncAccount(id, account).catch((error) => found.set(account.id, error)),
    ),
  ]);
  holdUps.value = found;
  if (found.size) timer = setTimeout(sync, retryMs);
  retryMs = found.size ? Math.min(retryMs * 2, SLOWEST_RETRY_MS) : FIRST_RETRY_MS;
}

/** @param {string} owner @param {import("../python/bridge.js").Account} link */
async function syncAccount(owner, { id: account, name }) {
  let isOverLimit = false;
  try {
    let last = await ask("next_request", { player: owner, account });
    while (last) {
      isOverLimit = last.isOverLimit;
      const answer = await request(last.method, last.route, { account, body: last.body });
      last = await ask("next_request", { player: owner, account, last, answer });
    }
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "signed_out") throw error;
    if (!(await ask("sign_out", { account, was_ended: true }))) return;
    const isCurrent = player.value.account?.id === account;
    const action = { label: "account.signIn", run: () => openPanel("signIn") };
    notify("account", { text: () => t("account.ended", { name }), ...(isCurrent && { action }) });
  }
  if (isOverLimit) throw new Problem("daily_limit");
}
