// Looking after an account.

import { html } from "lit-html";
import { changePassphrase, deleteAccount, signOut } from "../online/accounts.js";
import { player } from "../storage/players.js";
import { t } from "../words/i18n.js";
import { attempt, showPanel } from "./panel.js";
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

/** @param {string} id */
const openChange = (id) =>
  showPanel("account.change", (panel) => {
    /** @param {Record<string, string>} values */
    async function change(values) {
      panel.say(t("account.waiting"));
      await changePassphrase(id, values.old, values.new);
      panel.close(t("account.changed"));
    }
    const fields = () => [
      passphraseField(t("account.passphrase"), "old", "current"),
      passphraseField(t("account.newPassphrase"), "new", "new"),
    ];
    return () => form(fields(), t("account.change"), change);
  });

/** @param {string} id @param {import("./panel.js").Panel} accountPanel */
const openDelete = (id, accountPanel) =>
  showPanel("account.delete", (panel) => {
    /** @param {Record<string, string>} values */
    async function remove({ passphrase }) {
      panel.say(t("account.waiting"));
      await deleteAccount(id, passphrase);
      accountPanel.close(t("account.deleted"));
    }
    const fields = () => html`
      <p>${t("account.deleteWarning")}</p>
      ${passphraseField(t("account.passphrase"), "passphrase", "current")}`;
    return () => form(fields(), t("account.delete"), remove, "danger");
  });
