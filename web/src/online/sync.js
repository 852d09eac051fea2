// Makes the requests that the ledger asks for, for every signed-in player, and tries again later.

import { computed, signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { HAS_SERVER } from "../release.js";
import { dependOn, task } from "../tasks.js";
import { sleep, turns } from "../turns.js";
import { t } from "../words/i18n.js";
import { createAccounts } from "./accounts.js";
import { request } from "./api.js";

/** @import { App } from "../main.js" */
/** @import { Account, Player } from "../python/bridge.js" */
/** @import { Store } from "../storage/store.js" */

const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 15 * 60_000;

/**
 * The games that a player's account hasn't been seen to hold.
 * @param {Store} device
 * @param {Player} player
 */
export const unsentGames = async ({ records }, { id, account }) =>
  account ? records.read({ store: "results", player: id, uploaded: 0 }) : [];

/**
 * Sync whenever someone signs in or gains a game, and whenever the server may be back in reach.
 * @param {Pick<App, "python" | "device" | "notices" | "isVisible" | "seat">} app
 * @param {() => unknown} openSignIn
 */
export function keepInSync({ python, device, notices, isVisible, seat }, openSignIn) {
  const accounts = createAccounts(device);
  /** Why an account's games are still waiting, by its id. It is set anew after each sync. */
  const holdUps = signal(/** @type {Map<string, unknown>} */ (new Map()));
  const timesAsked = signal(0);
  const syncNow = () => timesAsked.value++;
  const inTurn = turns();
  let failures = 0;

  const signedIn = () =>
    device.players.value.flatMap(({ id, account, totals }) =>
      account?.signedIn ? { id, account, games: totals.games } : [],
    );
  // A sync writes to the players too. This text ignores that, or each sync would start another.
  const whatToSync = computed(() =>
    JSON.stringify(signedIn().map(({ id, account, games }) => [id, account.id, games])),
  );

  async function syncEveryone() {
    const found = new Map();
    await Promise.all([
      accounts.tellSignOuts().catch((error) => found.set("", error)),
      ...signedIn().map(({ id, account }) =>
        syncPlayer(id, account).catch((error) => found.set(account.id, error)),
      ),
    ]);
    holdUps.value = found;
  }

  /**
   * @param {string} player
   * @param {Account} account
   */
  async function syncPlayer(player, { id, name }) {
    try {
      await exchangeGames(device, player, id);
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "signed_out") throw error;
      if (await device.ask("sign_out", { account: id, was_ended: true })) tellEnded(player, name);
    }
  }

  /**
   * Signing in is done for whoever is seated, so it is offered only while that is this player.
   * @param {string} player
   * @param {string} name
   */
  function tellEnded(player, name) {
    const session = seat.session.peek();
    const text = () => t("account.ended", { name });
    if (session.playerId === player && !session.isLocked) {
      const action = { label: "account.signIn", run: openSignIn };
      notices.show("account", { text, action }, session.signal);
    } else {
      notices.show("account", { text });
    }
  }

  addEventListener("online", syncNow);
  task(async (run) => {
    if (!HAS_SERVER || !python.isRunning.value) return;
    dependOn(timesAsked, isVisible, whatToSync);
    await inTurn(() => run.aborted || syncEveryone());
    if (!run.aborted) failures = holdUps.value.size ? failures + 1 : 0;
    await sleep(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), SLOWEST_RETRY_MS));
    if (holdUps.value.size && !run.aborted) syncNow();
  });

  return { ...accounts, holdUps, syncNow };
}

/**
 * Make each request that the ledger asks for, and bring it the answer, until it has no more.
 * @param {Store} device
 * @param {string} player
 * @param {string} account
 */
async function exchangeGames({ ask }, player, account) {
  let last = await ask("next_request", { player, account });
  while (last) {
    const { method, route, body, isOverLimit } = last;
    const answer = await request(method, route, { account, body });
    last = await ask("next_request", { player, account, last, answer });
    if (!last && isOverLimit) throw new Problem("daily_limit");
  }
}
