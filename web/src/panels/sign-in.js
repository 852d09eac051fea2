// Signing up and in.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { openSession } from "../online/accounts.js";
import { sync } from "../online/sync.js";
import { randomId } from "../storage/ids.js";
import { ask } from "../storage/ledger.js";
import { player, switchTo } from "../storage/players.js";
import { notify, withdraw } from "../ui/notices.js";
import { explain, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { showPanel } from "./panel.js";
import { confirm, consentView, form, passphraseField, row } from "./parts.js";

/** @import { Consent, Identity, Question } from "../python/bridge.js" */

/** @param {"accounts" | "session"} route Sign up, or sign in. @param {Identity} [signedIn] */
export function openSignIn(route = "session", signedIn = undefined) {
  const { id, account } = player.value;
  const isNew = route === "accounts";
  const title = isNew ? "account.signUp" : "account.signIn";
  const names = { player: nameOf(player.value), account: account?.name };
  withdraw("account");

  showPanel(title, (panel) => {
    const asking = signal(/** @type {{question: Question, identity: Identity} | null} */ (null));

    /** @param {Identity} identity */
    const offer = (identity) =>
      notify("account", {
        text: () => t("account.signedIn", { name: identity.name }),
        action: { label: "action.continue", run: () => openSignIn(route, identity) },
      });

    /** @param {Identity} identity @param {Consent} [consent] */
    async function settle(identity, consent) {
      const values = { player: id, account: identity, new_id: randomId(), consent };
      const { question, player: owner } = await ask("sign_in", values);
      if (panel.signal.aborted) return offer(identity);
      panel.say("");
      asking.value = question ? { question, identity } : null;
      if (question) return;
      if (owner) switchTo(owner);
      sync();
      panel.close(t("account.signedIn", { name: identity.name }));
    }
    panel.signal.addEventListener("abort", () => asking.value && offer(asking.value.identity));
    if (signedIn) panel.follow(async () => settle(await signedIn));

    /** @param {Record<string, string>} values */
    async function submit({ name, passphrase }) {
      panel.say(t("account.waiting"));
      try {
        const identity = await openSession(route, name, passphrase);
        await (panel.signal.aborted ? offer(identity) : settle(identity));
      } catch (error) {
        if (!panel.signal.aborted) throw error;
        notify("account", { text: () => `${t(title)}: ${explain(error)}` });
      }
    }

    /** @param {string} accountId */
    const askToForget = (accountId) =>
      confirm(t("account.unlink"), t("account.unlinkWarning", names), async () => {
        await ask("forget_account", { account: accountId });
        panel.close();
      });
    const fields = () => html`
      <label class="form-field">${t("account.nickname")}
        <input name="name" value=${isNew ? "" : (account?.name ?? "")} dir="auto" required
          autocomplete="username" autocapitalize="off" spellcheck="false">
      </label>
      ${passphraseField(t("account.passphrase"), "passphrase", isNew ? "new" : "current")}`;

    return () => {
      if (asking.value) {
        const { question, identity } = asking.value;
        return consentView("account", question, (yes) => settle(identity, { question, yes }));
      }
      return html`
        ${isNew ? html`<p><b>${t("account.grownUp")}</b></p><p>${t("account.stored")}</p>` : nothing}
        ${account && html`<p>${t("account.linked", names)}</p>`}
        ${form(fields(), t(title), submit)}
        ${isNew ? html`<p class="fine">${t("account.noEmail")}</p>` : nothing}
        ${account && html`<div class="rows">${row("x", t("account.unlink"), () => askToForget(account.id))}</div>`}`;
    };
  });
}
