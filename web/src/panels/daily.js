// The daily deal. Until it is done, asking for it plays it. After that there is a picture to send.

import { html } from "lit-html";
import { addressOf } from "../game/address.js";
import { game } from "../game/current.js";
import { askDaily } from "../game/today.js";
import { python } from "../python/python.js";
import { icon, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { dailyName, withoutWinner } from "../words/links.js";
import { closePanels, showPanel } from "./panel.js";
import { button, waiting } from "./parts.js";
import { messageView } from "./send.js";

/** @import { Daily } from "../game/today.js" */

/** It is queued as a move, so a slow answer from Python can't replace a game begun since. */
export function openDaily() {
  closePanels();
  game.open(async () => {
    const daily = await askDaily();
    if (!daily.today) return { deal: daily.deal };
    showDone(daily, daily.today);
  });
}

/** @param {Daily} daily @param {NonNullable<Daily["today"]>} result */
const showDone = ({ deal, days }, { seed, rules, ending }) =>
  showPanel("daily.title", (panel) => {
    const pictures = panel.follow(() => python.call("pictures", { seed, rules }));
    function playAgain() {
      closePanels();
      game.open(() => ({ deal }));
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
