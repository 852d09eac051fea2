// Signing in and out at the server. Whose account is whose is for the ledger to say.

import { randomId } from "../storage/ids.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { turns } from "../turns.js";
import { AVATARS } from "../ui/avatars.js";
import { request } from "./api.js";

/** @param {import("../storage/store.js").Store} device */
export function createAccounts({ ask }) {
  /** Sign-ins and sign-outs go in turn, or a late sign-out could undo the next sign-in. */
  const inTurn = turns();

  /**
   * @param {"accounts" | "session"} route Sign up, or sign in.
   * @param {string} player Who asks.
   * @param {object} body A name and a passphrase.
   */
  const signIn = (route, player, body) =>
    inTurn(async () => {
      const { id, name } = await request("POST", route, { body });
      setUntold(untold().filter((each) => each !== id));
      const values = { player, account: { id, name }, new_id: randomId(), animals: AVATARS };
      return { name, ...(await ask("sign_in", values)) };
    });

  /**
   * It takes effect at once, and the server is told when it can be reached.
   * @param {string} account
   */
  async function signOut(account) {
    setUntold([...untold(), account]);
    await ask("sign_out", { account });
    tellSignOuts().catch(() => {});
  }

  const tellSignOuts = () =>
    inTurn(async () => {
      for (const account of untold()) {
        await request("DELETE", "session", { account });
        setUntold(untold().filter((id) => id !== account));
      }
    });

  return { signIn, signOut, tellSignOuts };
}

/**
 * The accounts that have been signed out here, which the server has yet to hear of.
 * @returns {string[]}
 */
const untold = () => [readLocal("signOuts").accounts ?? []].flat();

/** @param {string[]} accounts */
const setUntold = (accounts) => writeLocal("signOuts", { accounts });
