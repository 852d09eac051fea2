// Ways to a particular deal: today's, or one named by a word or a link.

import { html } from "lit-html";
import { settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { attempt, closePanels, openPanel } from "./panel.js";
import { form, textField } from "./parts.js";

/** @typedef {{python: import("../storage/ledger.js").Caller, game: import("../game/game.js").Game}} Needs */

/**
 * The date is read at the tap, so a tab left open overnight still gets today's.
 * @param {Needs} needs
 */
export function playDailyDeal({ python, game }) {
  const now = new Date();
  const today = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
  return attempt(async () => {
    const deal = await python.call("daily", today);
    closePanels();
    await game.open(deal);
  });
}

/** @param {Needs} needs */
export function openPlayADeal({ python, game }) {
  /** @param {Record<string, string>} values */
  const play = async ({ text }) => {
    const reading = await python.call("pasted", { text, rules: settings.rules });
    closePanels();
    if (reading.deal) await game.open(reading.deal, { origin: "link" });
    game.read.emit(reading);
  };
  openPanel({
    title: () => t("deal.title"),
    view: () =>
      html`<p>${t("deal.about")}</p>${form(textField(t("deal.field"), "text"), t("action.play"), play)}`,
  });
}
