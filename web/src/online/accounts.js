// Sessions and passphrases. Whose account is whose is for the ledger to say.

import { randomId } from "../storage/ids.js";
import { ask } from "../storage/ledger.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { turns } from "../turns.js";
import { AVATARS } from "../ui/avatars.js";
import { request } from "./api.js";

/** Sign-ins and sign-outs go in turn, or a late sign-out could end the next session. */
const inTurn = turns();

/**
 * @param {"accounts" | "session"} route Sign up, or sign in.
 * @param {string} player Who asks. @param {object} body A name and a passphrase.
 */
export const signIn = (route, player, body) =>
  inTurn(async () => {
    const { id, name } = await request("POST", route, { body });
    setOwed(owed().filter((each) => each !== id));
    const values = { player, account: { id, name }, new_id: randomId(), animals: AVATARS };
    return { name, ...(await ask("sign_in", values)) };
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

/** @returns {string[]} */
const owed = () => [readLocal("signOuts").accounts ?? []].flat();

/** @param {string[]} accounts */
const setOwed = (accounts) => writeLocal("signOuts", { accounts });
