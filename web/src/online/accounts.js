// Sessions and passphrases. Whose account is whose is for the ledger to say.

import { ask } from "../storage/ledger.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { turns } from "../turns.js";
import { request } from "./api.js";

/** @import { Identity } from "../python/bridge.js" */

/** Sign-ins and sign-outs go in turn, or a late sign-out could end the next session. */
const inTurn = turns();

/**
 * @param {"accounts" | "session"} route Sign up, or sign in.
 * @param {string} name @param {string} passphrase @returns {Promise<Identity>}
 */
export const openSession = (route, name, passphrase) =>
  inTurn(async () => {
    const account = await request("POST", route, { body: { name, passphrase } });
    setOwed(owed().filter((id) => id !== account.id));
    return { id: account.id, name: account.name };
  });

/** It takes effect at once, and the server is told when it can be. @param {string} account */
export async function signOut(account) {
  setOwed([...owed(), account]);
  await ask("sign_out", { account });
  endSessions().catch(() => {});
}

/** Tell the server of the sign-outs that it hasn't heard of. */
export const endSessions = () =>
  inTurn(async () => {
    for (const account of owed()) {
      await request("DELETE", "session", { account });
      setOwed(owed().filter((id) => id !== account));
    }
  });

/** @param {string} account @param {string} passphrase @param {string} replacement */
export function changePassphrase(account, passphrase, replacement) {
  const body = { passphrase, new_passphrase: replacement };
  return request("PUT", "account/passphrase", { account, body });
}

/** The games stay on this device. @param {string} account @param {string} passphrase */
export async function deleteAccount(account, passphrase) {
  await request("DELETE", "account", { account, body: { passphrase } });
  await ask("forget_account", { account });
}

/** @returns {string[]} */
const owed = () => [readLocal("signOuts").accounts ?? []].flat();

/** @param {string[]} accounts */
const setOwed = (accounts) => writeLocal("signOuts", { accounts });
