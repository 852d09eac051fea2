// Signing up and in.

import { html, nothing } from "lit-html";
import { openSession } from "../online/accounts.js";
import { notify, withdraw } from "../page/notices.js";
import { randomId } from "../storage/ids.js";
import { explain, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { goBack, isInFront, openPanel, say } from "./panel.js";
import { confirm, consentView, form, passphraseField, row } from "./parts.js";

/** @import { Consent, Identity } from "../python/bridge.js" */
/** @import { AccountNeeds } from "./account.js" */
/** @import { Panel } from "./panel.js" */

/** @param {AccountNeeds} needs @param {"accounts" | "session"} route Sign up, or sign in. */
export function openSignIn(needs, route) {
  const { players, ledger } = needs;
  const { id: player, account } = players.current;
  const isNew = route === "accounts";
  const title = () => t(isNew ? "account.signUp" : "account.signIn");

  /** @param {Record<string, string>} values */
  async function submit({ name, passphrase }) {
    say(t("account.waiting"));
    try {
      const identity = await openSession(route, name, passphrase);
      await players.recorded();
      await settle(needs, panel, player, identity);
    } catch (error) {
      if (isInFront(panel)) throw error;
      notify("account", { text: () => `${title()}: ${explain(error)}` });
    }
  }

  const fields = () => html`
    <label class="form-field">${t("account.nickname")}
      <input name="name" value=${isNew ? "" : (account?.name ?? "")} dir="auto" required
        autocomplete="username" autocapitalize="off" spellcheck="false">
    </label>
    ${passphraseField(t("account.passphrase"), "passphrase", isNew ? "new" : "current")}`;
  const names = { player: nameOf(players.current), account: account?.name };
  /** @param {string} id */
  function askToForget(id) {
    const forget = () => ledger.ask("forget_account", { account: id });
    confirm(t("account.unlink"), t("account.unlinkWarning", names), forget, goBack);
  }
  const panel = openPanel({
    title,
    view: () => html`
      ${isNew ? html`<p><b>${t("account.grownUp")}</b></p><p>${t("account.stored")}</p>` : nothing}
      ${account && html`<p>${t("account.linked", names)}</p>`}
      ${form(fields(), title(), submit)}
      ${isNew ? html`<p class="fine">${t("account.noEmail")}</p>` : nothing}
      ${account && html`<div class="rows">${row("x", t("account.unlink"), () => askToForget(account.id))}</div>`}`,
  });
}

/**
 * Have the ledger find the account its player. If the panel has been left meanwhile, someone may be
 * playing: a notice offers the rest, and nothing moves under them.
 * @param {AccountNeeds} needs @param {Panel} panel @param {string} player
 * @param {Identity} account @param {Consent} [consent]
 */
async function settle(needs, panel, player, account, consent) {
  const { players, ledger, sync } = needs;
  const text = () => t("account.signedIn", { name: account.name });
  const resume = () => {
    withdraw("account");
    const waiting = openPanel({ title: () => t("account.title"), view: () => nothing });
    return settle(needs, waiting, players.find(player)?.id ?? players.current.id, account);
  };
  const offer = () =>
    notify("account", { text, action: { label: "action.continue", run: resume } });
  if (!isInFront(panel)) return offer();

  const values = { player, account, new_id: randomId(), consent };
  const { question, player: owner } = await ledger.ask("sign_in", values);
  if (!isInFront(panel)) return offer();
  if (question) {
    panel.closed = offer;
    panel.view = () =>
      consentView("account", question, (yes) =>
        settle(needs, panel, player, account, { question, yes }),
      );
    return say("");
  }
  panel.closed = undefined;
  if (owner) players.switchTo(owner);
  withdraw("account");
  sync.run();
  goBack();
  say(text());
}
