// Passing a game on. A deal goes as it is, and a challenge goes as its other seat.

import { html, nothing } from "lit-html";
import { addressOf } from "../game/address.js";
import { t } from "../words/i18n.js";
import { isChallenge, message, withoutWinner, withWinner } from "../words/links.js";
import { rulesName } from "../words/rules.js";
import { closePanels, isInFront, openPanel, redrawPanel } from "./panel.js";
import { button } from "./parts.js";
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

/** @param {import("../storage/ledger.js").Caller} python @param {Shared} shared */
export function openShare(python, { deal, ending, opponent, sender = "", isSentAtOnce }) {
  const { seed, rules } = deal;
  const kind = isChallenge(deal, opponent) ? "challenge" : "share";
  let link = kind === "challenge" ? "" : addressOf(deal);
  /** @type {Pictures | undefined} */
  let pictures;
  let tellsWinner = false;

  function compose() {
    const invitation = t(`${kind}.invitation`, { rules: rulesName(deal) });
    const recap =
      pictures && ending
        ? [withoutWinner(pictures, ending), tellsWinner && withWinner(pictures, ending)]
        : [];
    return { text: message([invitation, ...recap], link), link };
  }

  const switchWinner = () => {
    tellsWinner = !tellsWinner;
    redrawPanel();
  };
  const winnerToggle = () => html`
    <label class="toggle">${t("share.winner")}
      <input type="checkbox" .checked=${tellsWinner} @change=${switchWinner}>
    </label>`;
  const view = () => html`
    <p>${t(`${kind}.opens`)}</p>
    ${qrCode(link)}
    ${ending ? winnerToggle() : nothing}
    ${messageView(compose())}
    ${kind === "challenge" && !ending ? button(t("challenge.play"), closePanels) : nothing}`;

  /** @type {import("./panel.js").Panel} */
  const panel = {
    title: () => t(`${kind}.send.title`),
    // A deal under way needs nothing of Python, so it can be sent before Python is up.
    async refresh() {
      link ||= addressOf({ link: await python.call("other_seat", { seed, rules, sender }) });
      if (ending) pictures = await python.call("pictures", { seed, rules });
      if (isSentAtOnce && isInFront(panel)) handOver(compose());
    },
    view: () => (link ? view() : html`<p>${t("loading.python")}</p>`),
  };
  openPanel(panel);
}
