// Signing up and in, and looking after an account.

import { html, nothing } from "lit-html";
import { changePassphrase, deleteAccount, signIn, signOut, unlink } from "../online/accounts.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { attempt, goBack, openPanel, say } from "./panel.js";
import { confirm, form, row } from "./parts.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function accountRow(app) {
  const { account } = app.roster.current;
  return account?.signedIn
    ? row("smile", t("account.title"), () => openAccount(app), html`<bdi>${account.name}</bdi>`)
    : html`${row("log-in", t("account.signIn"), () => openSignIn(app, "session"))}
      ${row("plus", t("account.signUp"), () => openSignIn(app, "accounts"), t("account.why"))}`;
}

/** @param {string} label @param {string} name @param {"current" | "new"} kind */
const passphraseField = (label, name, kind) =>
  html`<label class="form-field">${label}
    <input type="password" name=${name} required autocomplete="${kind}-password">
  </label>`;

/** @param {App} app @param {"accounts" | "session"} route */
function openSignIn(app, route) {
  const { roster, sync } = app;
  const player = roster.current;
  const isNew = route === "accounts";
  const title = () => t(isNew ? "account.signUp" : "account.signIn");
  /** @param {Record<string, string>} values */
  const submit = async ({ name, passphrase }) => {
    await signIn(roster, route, name, passphrase);
    sync.run();
    goBack();
    say(t("account.signedIn", { name: roster.current.account?.name }));
  };
  const fields = () => html`
    <label class="form-field">${t("account.nickname")}
      <input name="name" value=${isNew ? "" : (player.account?.name ?? "")} dir="auto" required
        autocomplete="username" autocapitalize="off" spellcheck="false">
    </label>
    ${passphraseField(t("account.passphrase"), "passphrase", isNew ? "new" : "current")}`;
  const values = { player: nameOf(player), account: player.account?.name };
  const askToUnlink = () =>
    confirm(t("account.unlink"), t("account.unlinkWarning", values), () =>
      unlink(roster, player).then(goBack),
    );
  openPanel({
    title,
    view: () => html`
      ${isNew ? html`<p><b>${t("account.grownUp")}</b></p><p>${t("account.stored")}</p>` : nothing}
      <p>${t(player.account ? "account.linked" : "account.joins", values)}</p>
      ${form(fields(), title(), submit)}
      ${isNew ? html`<p class="fine">${t("account.noEmail")}</p>` : nothing}
      ${player.account && html`<div class="rows">${row("x", t("account.unlink"), askToUnlink)}</div>`}`,
  });
}

/** @param {App} app */
function openAccount({ roster }) {
  const player = roster.current;
  const leave = () => attempt(() => signOut(roster, player).then(goBack));

  const openChange = () =>
    openPanel({
      title: () => t("account.change"),
      view: () =>
        form(
          [
            passphraseField(t("account.passphrase"), "old", "current"),
            passphraseField(t("account.newPassphrase"), "new", "new"),
          ],
          t("action.save"),
          async (values) => {
            await changePassphrase(player, values.old, values.new);
            goBack();
            say(t("account.changed"));
          },
        ),
    });

  /** @param {Record<string, string>} values */
  const remove = async ({ passphrase }) => {
    await deleteAccount(roster, player, passphrase);
    goBack();
    goBack();
    say(t("account.deleted"));
  };
  const openDelete = () =>
    openPanel({
      title: () => t("account.delete"),
      view: () => html`
        <p>${t("account.deleteWarning")}</p>
        ${form(
          passphraseField(t("account.passphrase"), "passphrase", "current"),
          t("account.delete"),
          remove,
          "danger",
        )}`,
    });

  openPanel({
    title: () => t("account.title"),
    view: () => html`
      <p>${t("account.signedIn", { name: player.account?.name })}</p>
      <p class="fine">${t("account.stored")}</p>
      <div class="rows">
        ${row("log-in", t("account.signOut"), leave)} ${row("pencil", t("account.change"), openChange)}
        ${row("trash-2", t("account.delete"), openDelete)}
      </div>`,
  });
}
