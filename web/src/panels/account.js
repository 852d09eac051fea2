// Looking after an account.

import { html } from "lit-html";
import { request } from "../online/api.js";
import { t } from "../words/i18n.js";
import { attempt, say, showPanel } from "./panel.js";
import { form, passphraseField, row } from "./parts.js";
import { openSignIn } from "./sign-in.js";

/** @import { App } from "../main.js" */

/**
 * @param {App} app
 * @param {import("../python/bridge.js").Player} seated
 */
export function accountRows(app, { account }) {
  if (account?.signedIn) {
    const name = html`<bdi>${account.name}</bdi>`;
    return row("smile", t("account.title"), () => openAccount(app, account), name);
  }
  const why = account?.wasEnded && t("account.ended", { name: account.name });
  return html`${row("log-in", t("account.signIn"), () => openSignIn(app), why)}
    ${row("plus", t("account.signUp"), () => openSignIn(app, "accounts"), t("account.why"))}`;
}

/**
 * @param {App} app
 * @param {import("../python/bridge.js").Account} account
 */
const openAccount = (app, { id, name }) =>
  showPanel(app, "account.title", (panel) => {
    const leave = () => attempt(() => app.sync.signOut(id).then(() => panel.close()));
    return () => html`
      <p>${t("account.signedIn", { name })}</p>
      <p class="fine">${t("account.stored")}</p>
      <div class="rows">
        ${row("log-in", t("account.signOut"), leave)}
        ${row("pencil", t("account.change"), () => openChange(app, id))}
        ${row("trash-2", t("account.delete"), () => openDelete(id, panel))}
      </div>`;
  });

const inUse = (name = "passphrase") => passphraseField(t("account.passphrase"), name, "current");

/**
 * @param {App} app
 * @param {string} account
 */
const openChange = (app, account) =>
  showPanel(app, "account.change", (panel) => () => {
    const fields = [inUse("old"), passphraseField(t("account.newPassphrase"), "new", "new")];
    return form(fields, t("account.change"), async (typed) => {
      say(t("account.waiting"));
      const body = { passphrase: typed.old, new_passphrase: typed.new };
      await request("PUT", "account/passphrase", { account, body });
      panel.close(t("account.changed"));
    });
  });

/**
 * @param {string} account
 * @param {import("./panel.js").Panel} accountPanel
 */
function openDelete(account, accountPanel) {
  const { app } = accountPanel;
  /** @param {object} body */
  const remove = async (body) => {
    say(t("account.waiting"));
    await request("DELETE", "account", { account, body });
    await app.device.ask("forget_account", { account });
    accountPanel.close(t("account.deleted"));
  };
  const fields = () => html`<p>${t("account.deleteWarning")}</p>${inUse()}`;
  showPanel(
    app,
    "account.delete",
    () => () => form(fields(), t("account.delete"), remove, "danger"),
  );
}
