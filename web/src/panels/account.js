// Looking after an account.

import { html } from "lit-html";
import { changePassphrase, deleteAccount, signOut } from "../online/accounts.js";
import { notify, withdraw } from "../page/notices.js";
import { t } from "../words/i18n.js";
import { attempt, goBack, isInFront, openPanel, say } from "./panel.js";
import { form, passphraseField, row } from "./parts.js";
import { openSignIn } from "./sign-in.js";

/**
 * @typedef {object} AccountNeeds
 * @property {import("../storage/players.js").Players} players
 * @property {import("../storage/ledger.js").Ledger} ledger
 * @property {import("../online/sync.js").Sync} sync
 */

/** @param {AccountNeeds} needs */
export function accountRows(needs) {
  const { account } = needs.players.current;
  if (account?.signedIn) {
    const name = html`<bdi>${account.name}</bdi>`;
    return row("smile", t("account.title"), () => openAccount(needs, account), name);
  }
  const why = account?.wasEnded && t("account.ended", { name: account.name });
  return html`${row("log-in", t("account.signIn"), () => openSignIn(needs, "session"), why)}
    ${row("plus", t("account.signUp"), () => openSignIn(needs, "accounts"), t("account.why"))}`;
}

/** Say so when a session turns out to be over. @param {AccountNeeds} needs */
export function watchSessions(needs) {
  needs.sync.ended.listen((name) => {
    const run = () => {
      withdraw("account");
      openSignIn(needs, "session");
    };
    const isCurrent = needs.players.current.account?.name === name;
    const action = isCurrent ? { label: "account.signIn", run } : undefined;
    notify("account", { text: () => t("account.ended", { name }), action });
  });
}

/** @param {AccountNeeds} needs @param {import("../python/bridge.js").Account} account */
function openAccount({ ledger }, { id, name }) {
  const leave = () => attempt(() => signOut(ledger, id).then(() => isInFront(panel) && goBack()));

  /**
   * @param {string} title @param {() => unknown} fields @param {string} kind
   * @param {(values: Record<string, string>) => Promise<unknown>} work
   * @param {() => void} afterwards
   */
  function openForm(title, fields, kind, work, afterwards) {
    /** @param {Record<string, string>} values */
    const submit = async (values) => {
      say(t("account.waiting"));
      await work(values);
      if (!isInFront(inner)) return;
      goBack();
      afterwards();
    };
    const inner = openPanel({
      title: () => t(title),
      view: () => form(fields(), t(title), submit, kind),
    });
  }

  const openChange = () =>
    openForm(
      "account.change",
      () => [
        passphraseField(t("account.passphrase"), "old", "current"),
        passphraseField(t("account.newPassphrase"), "new", "new"),
      ],
      "primary",
      (values) => changePassphrase(id, values.old, values.new),
      () => say(t("account.changed")),
    );

  const openDelete = () =>
    openForm(
      "account.delete",
      () => html`<p>${t("account.deleteWarning")}</p>
        ${passphraseField(t("account.passphrase"), "passphrase", "current")}`,
      "danger",
      ({ passphrase }) => deleteAccount(ledger, id, passphrase),
      () => {
        goBack();
        say(t("account.deleted"));
      },
    );

  const panel = openPanel({
    title: () => t("account.title"),
    view: () => html`
      <p>${t("account.signedIn", { name })}</p>
      <p class="fine">${t("account.stored")}</p>
      <div class="rows">
        ${row("log-in", t("account.signOut"), leave)} ${row("pencil", t("account.change"), openChange)}
        ${row("trash-2", t("account.delete"), openDelete)}
      </div>`,
  });
}
