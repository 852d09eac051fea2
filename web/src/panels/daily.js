// The daily deal. Until it is done, asking for it plays it. After that there is a picture to send.

import { html } from "lit-html";
import { addressOf, visit } from "../game/address.js";
import { icon, words } from "../page/dom.js";
import { t } from "../words/i18n.js";
import { dailyName, message, withoutWinner } from "../words/links.js";
import { closePanels, isInFront, openPanel } from "./panel.js";
import { button } from "./parts.js";
import { messageView } from "./send.js";

/** @import { Daily, Today } from "../game/today.js" */

/** @param {import("./links.js").Needs} needs @param {Today} today */
export function openDaily({ python, game }, today) {
  /** @type {() => unknown} */
  let view = () => html`<p>${t("loading.python")}</p>`;
  /** @type {import("./panel.js").Panel} */
  const panel = {
    title: () => t("daily.title"),
    view: () => view(),
    async refresh() {
      const daily = await today.ask();
      if (!daily.today) return isInFront(panel) && play(daily);
      const { seed, rules, ending } = daily.today;
      const picture = withoutWinner(await python.call("pictures", { seed, rules }), ending);
      view = () => doneView(daily, picture, () => play(daily));
    },
  };

  /** @param {Daily} daily */
  function play({ deal }) {
    closePanels();
    return visit(game, deal);
  }

  // Any wait is in the panel, so that a late answer can't overtake what the player does next.
  const daily = today.current;
  if (daily && !daily.today) play(daily);
  else openPanel(panel);
}

/** @param {Daily} daily @param {string} picture @param {() => unknown} playAgain */
function doneView({ deal, days }, picture, playAgain) {
  const streak = t("daily.streak", { count: days });
  const link = addressOf(deal);
  const heading = `${t("app.name")} · ${dailyName(String(deal.day))}`;
  const text = message([heading, picture, days > 1 && `🔥 ${streak}`], link);
  return html`
    <p class="streak">${icon("flame")}${words(streak)}</p>
    <p>${t("daily.tomorrow")}</p>
    ${messageView({ text, link })}
    <p class="fine">${t("daily.picture")}</p>
    ${button(t("daily.again"), playAgain)}`;
}
