// Ways to a particular deal: today's, or one named by a word or a link.

import { html } from "lit-html";
import { settings } from "../storage/settings.js";
import { t } from "../words/i18n.js";
import { attempt, closePanels, openPanel } from "./panel.js";
import { form, textField } from "./parts.js";

/** @import { App } from "../app.js" */

/**
 * The date is read at the tap, so a tab left open overnight still gets today's.
 * @param {App} app
 */
export function playDailyDeal({ engine, controller }) {
  const now = new Date();
  const today = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
  return attempt(async () => {
    const deal = await engine.call("daily", today);
    closePanels();
    await controller.open(deal);
  });
}

/** @param {App} app */
export function openPlayADeal({ engine, controller }) {
  /** @param {Record<string, string>} values */
  const play = async ({ text }) => {
    const { deal, ignored } = await engine.call("pasted", { text, rules: settings.rules });
    closePanels();
    if (deal) await controller.open(deal);
    if (ignored.length) controller.ignored.emit(ignored);
  };
  openPanel({
    title: () => t("deal.title"),
    view: () =>
      html`<p>${t("deal.about")}</p>${form(textField(t("deal.field"), "text"), t("action.play"), play)}`,
  });
}
