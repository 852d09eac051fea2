// The daily deal. Until it is done, asking for it plays it. After that there is a picture to send.

import { html } from "lit-html";
import { addressOf } from "../game/address.js";
import { askDaily } from "../game/daily.js";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { dailyName, withoutWinner } from "../words/links.js";
import { closePanels, showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { messageView } from "./send.js";

/** @import { Daily } from "../game/daily.js" */
/** @import { App } from "../main.js" */

/** @param {App} app */
export function openDaily(app) {
  const session = app.seat.session.peek();
  closePanels();
  session.play(async () => {
    const daily = await askDaily(session);
    if (!daily.today) return daily.deal;
    if (!session.signal.aborted) showDone(app, daily, daily.today);
    return undefined;
  });
}

/**
 * @param {App} app
 * @param {Daily} daily
 * @param {NonNullable<Daily["today"]>} result
 */
const showDone = (app, { deal, days }, { seed, rules, ending }) =>
  showPanel(app, "daily.title", (panel) => {
    const pictures = panel.load(() => app.python.call("pictures", { seed, rules }));
    function playAgain() {
      closePanels();
      app.seat.session.peek().play(() => deal);
    }
    return () => {
      if (!pictures.value) return waiting();
      const streak = t("daily.streak", { count: days });
      const link = addressOf(deal);
      const heading = `${t("app.name")} · ${dailyName(String(deal.day))}`;
      const lines = [heading, withoutWinner(pictures.value, ending), days > 1 && `🔥 ${streak}`];
      return html`
        <p class="streak">${icon("flame")}${words(streak)}</p>
        <p>${t("daily.tomorrow")}</p>
        ${messageView({ text: lines.filter(Boolean).join("\n"), link })}
        <p class="fine">${t("daily.picture")}</p>
        ${button(t("daily.again"), playAgain)}`;
    };
  });
