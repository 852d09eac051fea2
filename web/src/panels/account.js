// Looking after an account.

import { html } from "lit-html";
import { signOut } from "../online/accounts.js";
import { request } from "../online/api.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { t } from "../words/i18n.js";
import { attempt, say, showPanel } from "./panel.js";
import { form, passphraseField, row } from "./parts.js";
import { openSignIn } from "./sign-in.js";

export function accountRows() {
  const { account } = player.value;
  if (account?.signedIn) {
    const name = html`<bdi>${account.name}</bdi>`;
    return row("smile", t("account.title"), () => openAccount(account), name);
  }
  const why = account?.wasEnded && t("account.ended", { name: account.name });
  return html`${row("log-in", t("account.signIn"), openSignIn, why)}
    ${row("plus", t("account.signUp"), () => openSignIn("accounts"), t("account.why"))}`;
}

/** @param {import("../python/bridge.js").Account} account */
const openAccount = ({ id, name }) =>
  showPanel("account.title", (panel) => {
    const leave = () => attempt(() => signOut(id).then(() => panel.close()));
    return () => html`
      <p>${t("account.signedIn", { name })}</p>
      <p class="fine">${t("account.stored")}</p>
      <div class="rows">
        ${row("log-in", t("account.signOut"), leave)}
        ${row("pencil", t("account.change"), () => openChange(id))}
        ${row("trash-2", t("account.delete"), () => openDelete(id, panel))}
      </div>`;
  });

const inUse = (name = "passphrase") => passphraseField(t("account.passphrase"), name, "current");

/** @param {string} account */
const openChange = (account) =>
  showPanel("account.change", (panel) => () => {
    const fields = [inUse("old"), passphraseField(t("account.newPassphrase"), "new", "new")];
    return form(fields, t("account.change"), async (typed) => {
      say(t("account.waiting"));
      const body = { passphrase: typed.old, new_passphrase: typed.new };
      await request("PUT", "account/passphrase", { account, body });
      panel.close(t("account.changed"));
    });
  });

/** @param {string} account @param {import("./panel.js").Panel} accountPanel */
function openDelete(account, accountPanel) {
  const remove = async (/** @type {object} */ body) => {
    say(t("account.waiting"));
    await request("DELETE", "account", { account, body });
    await ask("forget_account", { account });
    accountPanel.close(t("account.deleted"));
  };
  const fields = () => html`<p>${t("account.deleteWarning")}</p>${inUse()}`;
  showPanel("account.delete", () => () => form(fields(), t("account.delete"), remove, "danger"));
}
