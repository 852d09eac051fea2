// Signing up and in.

import { batch } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { dependOn } from "../tasks.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { showPanel } from "./panel.js";
import { confirm, form, passphraseField, row, textField } from "./parts.js";
import { doubtView, namesIn } from "./people.js";

/** @import { App } from "../main.js" */
/**
 * The player who signed in, and the account's own.
 * @typedef {{player: string, owner: string}} Pair
 */

/**
 * @param {App} app
 * @param {"accounts" | "session"} route Sign up, or sign in.
 */
export function openSignIn(app, route = "session") {
  const { playerId, player, signal: until } = app.seat.session.peek();
  const { account } = player.peek();
  const isNew = route === "accounts";
  const title = isNew ? "account.signUp" : "account.signIn";
  const names = { player: nameOf(player.peek()), account: account?.name };
  app.notices.withdraw("account");

  showPanel(app, title, (panel) => {
    /** @param {Record<string, string>} values */
    async function submit(values) {
      panel.say(t("account.waiting"));
      const { player: owner, name, isInDoubt } = await app.sync.signIn(route, playerId, values);
      const news = t("account.signedIn", { name });
      function goOn() {
        app.notices.withdraw("account");
        if (isInDoubt) openDoubt(app, { player: playerId, owner }, news);
        else seatOwner(app, owner);
      }
      if (until.aborted) {
        // Another player has the seat by now, and is told nothing of this one's account.
        panel.close();
      } else if (panel.signal.aborted) {
        // The player has gone back to their game, so the change of player is only offered.
        offer(app, news, goOn);
      } else {
        batch(() => {
          panel.close(news);
          goOn();
        });
      }
    }
    const askToForget = () =>
      confirm(app, t("account.unlink"), t("account.unlinkWarning", names), async () => {
        if (account) await app.device.ask("forget_account", { account: account.id });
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
 * The account is signed in already, as a player of its own. Yes makes the two one. With No, or no
 * answer, the account's player takes the seat.
 * @param {App} app
 * @param {Pair} pair
 * @param {string} news
 */
function openDoubt(app, pair, news) {
  const { device, seat } = app;
  const { signal: until } = seat.session.peek();
  showPanel(app, "account.title", (panel) => {
    let isAnswered = false;
    const doubt = panel.load(() => {
      dependOn(device.players);
      return device.ask("account_doubt", pair);
    });
    panel.signal.addEventListener("abort", () => {
      if (until.aborted) return;
      seatOwner(app, pair.owner);
      if (isAnswered) return;
      offer(app, `${news} ${t("consent.open")}`, () => openDoubt(app, pair, news));
    });
    /** @param {boolean} yes */
    async function answer(yes) {
      isAnswered = true;
      app.notices.withdraw("account");
      const names = doubt.value ? namesIn(doubt.value) : {};
      const isJoined = yes && (await device.ask("join_account", pair));
      panel.close(isJoined ? `${news} ${t("consent.account.done", names)}` : news);
    }
    return () => (doubt.value ? doubtView("account", doubt.value, answer) : news);
  });
}

/**
 * Signing in to a child's account doesn't lock the grown-up's table.
 * @param {App} app
 * @param {string} owner
 */
function seatOwner({ device, seat }, owner) {
  if (!device.findPlayer(owner)?.little) seat.giveTo(owner);
}

/**
 * The offer is made to the player who has the seat, and ends with their session.
 * @param {App} app
 * @param {string} text
 * @param {() => unknown} run
 */
function offer({ notices, seat }, text, run) {
  const notice = { text: () => text, action: { label: "action.continue", run } };
  notices.show("account", notice, seat.session.peek().signal);
}
