// Challenging a friend: one new game, played from two chairs.

import { html } from "lit-html";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { player } from "../storage/players.js";
import { t } from "../words/i18n.js";
import { closePanels, showPanel } from "./panel.js";
import { form } from "./parts.js";
import { rulesField } from "./rules-field.js";
import { openShare } from "./share.js";

/** The name that this player last put in a challenge's link. @param {string} [seed] Only if it was for this deal. */
export function agreedName(seed) {
  const last = readLocal("challenge");
  const isAgreed = last.player === player.value.id && (!seed || last.seed === seed);
  return isAgreed ? String(last.sender ?? "") : "";
}

export const openRematch = () => openChallenge(true);

export const openChallenge = (isRematch = false) =>
  showPanel(isRematch ? "challenge.rematch" : "challenge.title", (panel) => {
    const choice = rulesField(panel, game.scene.value?.deal);
    const opponent = isRematch && game.scene.value?.opponent;
    const lastFriend = opponent && opponent !== t("challenge.friend") ? opponent : "";

    /** @param {Record<string, string>} values */
    async function challenge(values) {
      const { deal, sender, friend } = await python.call("challenge", {
        rules: choice.rulesOf(values.rules),
        sender: values.sender,
        friend: values.friend,
      });
      if (panel.signal.aborted) return;
      writeLocal("challenge", { player: player.value.id, sender, seed: deal.seed });
      // The game is stored and in the address first: a phone may drop this tab for the chat app.
      closePanels();
      const wish = { deal, opponent: friend || t("challenge.friend") };
      await game.open(() => wish);
      openShare({ ...wish, sender, isSentAtOnce: true });
    }

    const fields = () => html`
      ${nameField(t("challenge.theirName"), "friend", lastFriend, t("challenge.theirName.about"))}
      ${nameField(t("challenge.yourName"), "sender", agreedName(), t("challenge.yourName.about"))}
      ${choice.view()}`;
    return () => html`
      <p>${t("challenge.about")}</p>
      ${form(fields(), t("challenge.deal"), challenge)}`;
  });

/** @param {string} label @param {string} name @param {string} value @param {string} note */
const nameField = (label, name, value, note) => html`
  <label class="form-field">${label}
    <input name=${name} value=${value} placeholder=${t("challenge.optional")} dir="auto"
      autocomplete="off" autocapitalize="words" spellcheck="false">
    <small class="fine">${note}</small>
  </label>`;
