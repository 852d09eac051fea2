// Sharing a game. For a challenge that the player sent, the link opens the friend's side. Any other
// game opens as an ordinary deal.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { addressOf } from "../game/address.js";
import { t } from "../words/i18n.js";
import { dailyName, withoutWinner, withWinner } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { closePanels, showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { messageView, qrCode, sendAtOnce } from "./send.js";

/** @import { App } from "../main.js" */
/** @import { Deal, Ending, Pictures, Result } from "../python/bridge.js" */
/**
 * @typedef {object} Shared
 * @property {Pick<Deal, "seed" | "rules" | "link" | "preset" | "challenge" | "day">} deal
 * @property {Ending | null} [ending]
 * @property {string[]} [news] The match's latest result and its score, if this is a rematch.
 */

/** @param {App} app */
export async function shareGame(app) {
  const session = app.seat.session.peek();
  await session.settled();
  const scene = session.scene.peek();
  if (!scene || session.signal.aborted) return;
  openShare(app, { deal: scene.deal, ending: scene.latest.ending });
}

/**
 * @param {App} app
 * @param {Result} result
 */
export async function shareResult(app, { seed, rules, challenge, ending }) {
  const deal = await app.python.call("deal", { seed, rules });
  openShare(app, { deal: { ...deal, challenge }, ending });
}

/**
 * @param {App} app
 * @param {Shared} shared
 */
export function openShare(app, { deal, ending, news }) {
  const { python } = app;
  const { seed, rules, challenge } = deal;
  const kind = challenge?.role === "sent" ? "challenge" : "share";
  // A plain deal opens in the first seat, so a result from the second would mislead.
  const canTellWinner = ending && !rules.seat;
  const tellsWinner = signal(false);

  /** @param {{link: string, pictures?: Pictures | null}} parts */
  function compose({ link, pictures }) {
    const invitation = t(`${news ? "rematch" : kind}.invitation`, { rules: rulesName(deal) });
    const lines = [...(deal.day ? [dailyName(deal.day)] : []), ...(news ?? []), invitation];
    if (pictures && ending) lines.push(withoutWinner(pictures, ending));
    if (pictures && ending && tellsWinner.value) lines.push(withWinner(pictures, ending));
    return { text: lines.join("\n"), link };
  }

  /** A plain deal under way needs nothing of Python, so it can be sent before Python is up. */
  async function gather() {
    const isOtherSeat = kind === "challenge" || rules.seat;
    const link = await (isOtherSeat
      ? python.call("other_seat", { seed, rules, challenge })
      : deal.link);
    const pictures = ending && (await python.call("pictures", { seed, rules }));
    return { link: addressOf({ link }), pictures };
  }

  showPanel(app, `${kind}.send.title`, (panel) => {
    const parts = panel.load(async (signal) => {
      const found = await gather();
      // After a game, the player first chooses whether to say who won.
      if (!ending && !signal.aborted) sendAtOnce(compose(found));
      return found;
    });
    /** @param {boolean} isOn */
    function tell(isOn) {
      tellsWinner.value = isOn;
    }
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
