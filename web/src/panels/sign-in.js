// Signing up and in.

import { batch } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { signIn } from "../online/accounts.js";
import { ask } from "../storage/ledger.js";
import { findPlayer, player, players, switchTo } from "../storage/players.js";
import { notify, withdraw } from "../ui/notices.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { showPanel } from "./panel.js";
import { confirm, form, passphraseField, row, textField } from "./parts.js";
import { doubtView } from "./people.js";

/** @param {"accounts" | "session"} route Sign up, or sign in. */
export function openSignIn(route = "session") {
  const { id, account } = player.value;
  const isNew = route === "accounts";
  const title = isNew ? "account.signUp" : "account.signIn";
  const names = { player: nameOf(player.value), account: account?.name };
  withdraw("account");

  showPanel(title, (panel) => {
    /** @param {Record<string, string>} values */
    async function submit(values) {
      panel.say(t("account.waiting"));
      const { player: owner, name, isInDoubt } = await signIn(route, id, values);
      const news = t("account.signedIn", { name });
      const goOn = () => {
        withdraw("account");
        return isInDoubt ? openDoubt(id, owner, news) : switchTo(owner);
      };
      // If the panel has closed, someone may be playing, so the change of player is only offered.
      if (panel.signal.aborted) return offer(news, goOn);
      batch(() => {
        panel.close(news);
        goOn();
      });
    }
    const askToForget = () =>
      confirm(t("account.unlink"), t("account.unlinkWarning", names), async () => {
        if (account) await ask("forget_account", { account: account.id });
        panel.close();
      });
    const fields = () => html`
      ${textField(t("account.nickname"), "name", isNew ? "" : account?.name, { autocomplete: "username" })}
      ${passphraseField(t("account.passphrase"), "passphrase", isNew ? "new" : "current")}`;

    return () => html`
      ${isNew ? html`<p><b>${t("account.grownUp")}</b></p><p>${t("account.stored")}</p>` : nothing}
      ${account && html`<p>${t("account.linked", names)}</p>`}
      ${form(fields(), t(title), submit)}
      ${isNew ? html`<p class="fine">${t("account.noEmail")}</p>` : nothing}
      ${account && html`<div class="rows">${row("x", t("account.unlink"), askToForget)}</div>`}`;
  });
}

/**
 * The account is signed in already, as a player of its own. Yes makes the two one.
 * @param {string} asker @param {string} owner @param {string} news
 */
const openDoubt = (asker, owner, news) =>
  showPanel("account.title", (panel) => {
    const both = { player: asker, owner };
    const doubt = panel.follow(async () => players.value && ask("account_doubt", both));
    panel.signal.addEventListener("abort", () => {
      switchTo(findPlayer(owner) ? owner : asker);
      offer(`${news} ${t("consent.open")}`, () => openDoubt(asker, owner, news));
    });
    /** @param {boolean} yes */
    async function answer(yes) {
      if (yes) await ask("join_account", both);
      panel.close(news);
      withdraw("account");
    }
    return () => (doubt.value ? doubtView("account", doubt.value, answer) : news);
  });

/** @param {string} text @param {() => unknown} run */
const offer = (text, run) =>
  notify("account", { text: () => text, action: { label: "action.continue", run } });
