// Passing a deal on: by the system's share sheet, the clipboard, or a code for a camera.

import { html, nothing } from "lit-html";
import { encode } from "uqr";
import { addressOf } from "../game/address.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { openPanel, say } from "./panel.js";
import { button } from "./parts.js";

/** @import { Deal, Ending } from "../python/bridge.js" */

const BARS = "▁▂▃▄▅▆▇█";
const SPARKLINE_LENGTH = 14;

/**
 * Open the panel, and hand the link over at once.
 * @param {import("../storage/ledger.js").Caller} python
 * @param {import("../game/game.js").Scene} scene
 */
export function share(python, { deal, latest }) {
  openShare(python, deal, latest.ending);
  return send(invitation(deal));
}

/**
 * @param {import("../storage/ledger.js").Caller} python
 * @param {Pick<Deal, "seed" | "rules" | "link" | "preset">} deal
 * @param {Ending | null} ending
 */
export function openShare(python, deal, ending) {
  const link = addressOf(deal);
  const canSend = "share" in navigator;
  const resultLabel = canSend ? "share.sendResult" : "share.copyResult";
  let result = "";
  openPanel({
    title: () => t("share.title"),
    async refresh() {
      if (!ending) return;
      const { counts } = await python.call("chart", { seed: deal.seed, rules: deal.rules });
      result = `${summary(deal, ending)}\n${sparkline(counts)}\n${link}`;
    },
    view: () => html`
      <p>${t("share.about")}</p>
      ${qrCode(link)}
      <label class="form-field">${t("share.link")}
        <input readonly .value=${link} @focus=${(/** @type {any} */ event) => event.target.select()}>
      </label>
      <div class="buttons">
        ${canSend ? button(t("share.send"), () => send(invitation(deal)), "primary") : nothing}
        ${button(t("share.copy"), () => copy(link))}
      </div>
      ${
        result
          ? html`<h3>${t("share.result")}</h3>
            <p class="quote" data-testid="result-text">${result}</p>
            <div class="buttons">${button(t(resultLabel), () => send({ text: result }))}</div>`
          : nothing
      }`,
  });
}

/** @param {{link: string}} deal */
const invitation = (deal) => ({ text: t("share.invitation"), url: addressOf(deal) });

/** @param {{text: string, url?: string}} message */
async function send(message) {
  try {
    await navigator.share(message);
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copy(message.url ?? message.text);
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say(t("share.copied"));
  } catch {
    say(t("share.byHand"));
  }
}

/** @param {{preset: string | null}} deal @param {Ending} ending */
function summary(deal, { winner, rounds, wars }) {
  const tally = `${t("count.rounds", { count: rounds })}, ${t("count.wars", { count: wars })}`;
  return t(`share.${winner}`, { rules: rulesName(deal), tally });
}

/** @param {number[]} counts Yours, from the deal on. */
function sparkline(counts) {
  const length = Math.min(SPARKLINE_LENGTH, counts.length);
  const total = counts[0] * 2;
  return Array.from({ length }, (_, index) => {
    const count = counts[Math.round((index * (counts.length - 1)) / (length - 1))];
    return BARS[Math.round((count / total) * (BARS.length - 1))];
  }).join("");
}

/** @param {string} link */
function qrCode(link) {
  const { data, size } = encode(link, { border: 4 });
  const squares = data.flatMap((line, y) =>
    line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg class="qr" role="img" aria-label=${t("share.qr")} viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff"></rect>
      <path d=${squares.join("")} fill="#000"></path>
    </svg>`;
}
