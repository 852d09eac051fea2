// Passing a game on. A deal goes as it is, and a challenge goes as its other seat.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { addressOf } from "../game/address.js";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { t } from "../words/i18n.js";
import { isChallenge, message, withoutWinner, withWinner } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { agreedName } from "./challenge.js";
import { closePanels, showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { handOver, messageView, qrCode } from "./send.js";

/** @import { Deal, Ending, Pictures } from "../python/bridge.js" */
/**
 * @typedef {object} Shared
 * @property {Pick<Deal, "seed" | "rules" | "link" | "preset">} deal
 * @property {Ending | null} [ending]
 * @property {string | null} [opponent]
 * @property {string} [sender] A name that its owner has agreed to put in this challenge's link.
 * @property {boolean} [isSentAtOnce]
 */

export async function shareGame() {
  await game.settled();
  if (!game.scene.value) return;
  const { deal, latest, opponent } = game.scene.value;
  openShare({
    deal,
    ending: latest.ending,
    opponent,
    sender: agreedName(deal.seed),
    isSentAtOnce: true,
  });
}

/** @param {import("../python/bridge.js").Result} result */
export const shareResult = (result) => openShare({ deal: result, ending: result.ending });

/** @param {Shared} shared */
export function openShare({ deal, ending, opponent, sender = "", isSentAtOnce }) {
  const { seed, rules } = deal;
  const kind = isChallenge(deal, opponent) ? "challenge" : "share";
  const tellsWinner = signal(false);

  /** @param {{link: string, pictures?: Pictures | null}} parts */
  function compose({ link, pictures }) {
    const invitation = t(`${kind}.invitation`, { rules: rulesName(deal) });
    const recap =
      pictures && ending
        ? [withoutWinner(pictures, ending), tellsWinner.value && withWinner(pictures, ending)]
        : [];
    return { text: message([invitation, ...recap], link), link };
  }

  showPanel(`${kind}.send.title`, (panel) => {
    const parts = panel.follow(async (signal) => {
      const link = await (kind === "share"
        ? deal.link
        : python.call("other_seat", { seed, rules, sender }));
      const pictures = ending && (await python.call("pictures", { seed, rules }));
      const found = { link: addressOf({ link }), pictures };
      if (isSentAtOnce && !signal.aborted) handOver(compose(found));
      return found;
    });
    return () => {
      if (!parts.value) return waiting();
      return html`
        <p>${t(`${kind}.opens`)}</p>
        ${qrCode(parts.value.link)}
        ${ending ? toggle(t("share.winner"), tellsWinner.value, (isOn) => (tellsWinner.value = isOn)) : nothing}
        ${messageView(compose(parts.value))}
        ${kind === "challenge" && !ending ? button(t("challenge.play"), closePanels) : nothing}`;
    };
  });
}
