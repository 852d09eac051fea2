// Challenging a friend: one new game, played from two chairs.

import { html } from "lit-html";
import { visit } from "../game/address.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { t } from "../words/i18n.js";
import { closePanels, isInFront, openPanel } from "./panel.js";
import { form } from "./parts.js";
import { rulesField } from "./rules-field.js";
import { openShare } from "./share.js";

/** @import { Needs } from "./links.js" */

/**
 * The name that this player last put in a challenge's link.
 * @param {Needs["players"]} players @param {string} [seed] Only if it was for this deal.
 */
export function agreedName(players, seed) {
  const last = readLocal("challenge");
  const isAgreed = last.player === players.current.id && (!seed || last.seed === seed);
  return isAgreed ? String(last.sender ?? "") : "";
}

/** @param {Needs} needs @param {boolean} [isRematch] Against the friend on the table. */
export function openChallenge(needs, isRematch = false) {
  const { python, game, players } = needs;
  const choice = rulesField(needs, game.scene?.deal);
  const opponent = isRematch && game.scene?.opponent;
  const lastFriend = opponent && opponent !== t("challenge.friend") ? opponent : "";

  /** @param {Record<string, string>} values */
  async function challenge(values) {
    const { deal, sender, friend } = await python.call("challenge", {
      rules: choice.rulesOf(values.rules),
      sender: values.sender,
      friend: values.friend,
    });
    if (!isInFront(panel)) return;
    writeLocal("challenge", { player: players.current.id, sender, seed: deal.seed });
    // The game is stored and in the address first: a phone may drop this tab for the chat app.
    closePanels();
    const wish = { opponent: friend || t("challenge.friend") };
    await visit(game, deal, wish);
    openShare(python, { deal, ...wish, sender, isSentAtOnce: true });
  }

  const fields = () => html`
    ${nameField(t("challenge.theirName"), "friend", lastFriend, t("challenge.theirName.about"))}
    ${nameField(t("challenge.yourName"), "sender", agreedName(players), t("challenge.yourName.about"))}
    ${choice.view()}`;
  const panel = openPanel({
    title: () => t(isRematch ? "challenge.rematch" : "challenge.title"),
    refresh: choice.load,
    view: () => html`
      <p>${t("challenge.about")}</p>
      ${form(fields(), t("challenge.deal"), challenge)}`,
  });
}

/** @param {string} label @param {string} name @param {string} value @param {string} note */
const nameField = (label, name, value, note) => html`
  <label class="form-field">${label}
    <input name=${name} value=${value} placeholder=${t("challenge.optional")} dir="auto"
      autocomplete="off" autocapitalize="words" spellcheck="false">
    <small class="fine">${note}</small>
  </label>`;
