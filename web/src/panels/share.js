// Passing a game on. A challenge that the player sent goes as its other seat, and any other game
// as a plain deal.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { addressOf } from "../game/address.js";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { challengeOf } from "../storage/saves.js";
import { t } from "../words/i18n.js";
import { withoutWinner, withWinner } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { handOver, messageView, qrCode } from "./send.js";

/** @import { Challenge, Deal, Ending, Pictures, Result } from "../python/bridge.js" */
/**
 * @typedef {object} Shared
 * @property {Pick<Deal, "seed" | "rules" | "link" | "preset">} deal
 * @property {Challenge | null} challenge
 * @property {Ending | null} [ending]
 * @property {string[]} [news] Of the game before, if this is its rematch.
 */

export async function shareGame() {
  await game.settled();
  const scene = game.scene.value;
  if (scene) openShare({ ...scene, ending: scene.latest.ending });
}

/** @param {Result} result */
export const shareResult = (result) =>
  openShare({ deal: result, challenge: challengeOf(result), ending: result.ending });

/** @param {Shared} shared */
export function openShare({ deal, challenge, ending, news }) {
  const { seed, rules } = deal;
  const kind = challenge?.role === "sent" ? "challenge" : "share";
  // A plain deal opens in the first seat, so a result from the second would mislead.
  const canTellWinner = ending && !rules.seat;
  const tellsWinner = signal(false);

  /** @param {{link: string, pictures?: Pictures | null}} parts */
  function compose({ link, pictures }) {
    const invitation = t(`${news ? "rematch" : kind}.invitation`, { rules: rulesName(deal) });
    const lines = [...(news ?? []), invitation];
    if (pictures && ending) lines.push(withoutWinner(pictures, ending));
    if (pictures && ending && tellsWinner.value) lines.push(withWinner(pictures, ending));
    return { text: lines.join("\n"), link };
  }

  /** A plain deal under way needs nothing of Python, so it can be sent before Python is up. */
  async function gather() {
    const isOtherSeat = kind === "challenge" || rules.seat;
    const sender = kind === "challenge" ? (challenge?.sender ?? "") : "";
    const link = await (isOtherSeat
      ? python.call("other_seat", { seed, rules, sender })
      : deal.link);
    const pictures = ending && (await python.call("pictures", { seed, rules }));
    return { link: addressOf({ link }), pictures };
  }

  showPanel(`${kind}.send.title`, (panel) => {
    const parts = panel.follow(async (signal) => {
      const found = await gather();
      // After a game there is a choice to make first.
      if (!ending && !signal.aborted) handOver(compose(found));
      return found;
    });
    const tell = (/** @type {boolean} */ isOn) => (tellsWinner.value = isOn);
    return () => {
      if (!parts.value) return waiting();
      return html`
        ${canTellWinner ? toggle(t("share.winner"), tellsWinner.value, tell) : nothing}
        ${messageView(compose(parts.value))}
        ${kind === "challenge" && !ending ? button(t("challenge.play"), closePanels) : nothing}
        <p class="fine">${t(`${kind}.opens`)} ${t("share.seed")} <b><bdi translate="no">${seed}</bdi></b></p>
        ${qrCode(parts.value.link)}`;
    };
  });
}
