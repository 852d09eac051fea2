// The other ways to a game: the daily deal, a word or a link, and one left unfinished.

import { html, nothing } from "lit-html";
import { followDaily } from "../game/daily.js";
import { t } from "../words/i18n.js";
import { openDaily } from "./daily.js";
import { openPlayADeal } from "./deals.js";
import { row } from "./parts.js";
import { followOtherSaves, openSaves } from "./saves.js";

/**
 * Gives their view.
 * @param {import("./panel.js").Panel} panel
 */
export function moreWays(panel) {
  const { app } = panel;
  const session = app.seat.session.peek();
  panel.closeWith(session);
  const saves = followOtherSaves(panel, session);
  const daily = followDaily(app, session, panel.signal);
  return () => {
    const days = daily.value?.days;
    const count = saves.value?.length;
    return html`
      <div class="rows">
        ${row("calendar-days", t("daily.title"), () => openDaily(app), days && t("daily.streak", { count: days }))}
        ${row("link", t("deal.title"), () => openPlayADeal(app), t("deal.detail"))}
        ${count ? row("history", t("saves.title"), () => openSaves(app, session), t("count.games", { count })) : nothing}
      </div>`;
  };
}
