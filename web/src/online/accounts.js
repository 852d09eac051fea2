// Linking a player on this device to an account. A player stays linked after signing out,
// so that their games can never be sent to the next person who signs in.

import { unusedName } from "../storage/players.js";
import { requeue } from "../storage/results.js";
import { request, standingOf } from "./api.js";

/** @import { Account, Player, Players } from "../storage/players.js" */

/**
 * @param {Players} roster @param {"accounts" | "session"} route Sign up, or sign in.
 * @param {string} name @param {string} passphrase
 */
export async function signIn(roster, route, name, passphrase) {
  const asker = roster.current;
  const answer = await request("POST", route, { body: { name, passphrase } });
  const ownName = unusedName(answer.name, roster.players);
  const owner =
    roster.players.find((player) => player.account?.id === answer.id) ??
    (asker.account ? await roster.add(ownName) : asker);
  await roster.update(owner.id, (stored) => ({
    name: stored.name ?? ownName,
    account: {
      id: answer.id,
      name: answer.name,
      signedIn: true,
      cursor: stored.account?.cursor ?? 0,
      standing: standingOf(answer),
    },
  }));
  roster.switchTo(owner.id);
}

/** @param {Players} roster @param {Player} player */
export async function signOut(roster, player) {
  await request("DELETE", "session", { account: player.account?.id });
  await updateAccount(roster, player, { signedIn: false });
}

/** @param {Player} player @param {string} passphrase @param {string} replacement */
export function changePassphrase(player, passphrase, replacement) {
  const body = { passphrase, new_passphrase: replacement };
  return request("PUT", "account/passphrase", { account: player.account?.id, body });
}

/**
 * The games stay on this device.
 * @param {Players} roster
 * @param {Player} player
 * @param {string} passphrase
 */
export async function deleteAccount(roster, player, passphrase) {
  await request("DELETE", "account", { account: player.account?.id, body: { passphrase } });
  await unlink(roster, player);
}

/** @param {Players} roster @param {Player} player */
export async function unlink(roster, player) {
  await requeue(player.id);
  await roster.update(player.id, () => ({ account: null }));
}

/**
 * Unless the player has been linked elsewhere meanwhile.
 * @param {Players} roster
 * @param {Player} player
 * @param {Partial<Account>} changes
 */
export function updateAccount(roster, player, changes) {
  return roster.update(player.id, ({ account }) =>
    account && account.id === player.account?.id ? { account: { ...account, ...changes } } : {},
  );
}
