// The other ways to a game: the daily deal, a word or a link, and one left unfinished.

import { html, nothing } from "lit-html";
import { daily } from "../game/today.js";
import { t } from "../words/i18n.js";
import { openDaily } from "./daily.js";
import { openPlayADeal } from "./deals.js";
import { row } from "./parts.js";
import { openSaves, otherSaves } from "./saves.js";

/** Returns their view. @param {import("./panel.js").Panel} panel */
export function moreWays(panel) {
  const saves = panel.follow(otherSaves);
  return () => {
    const days = daily.value?.days;
    const count = saves.value?.length;
    return html`
      <div class="rows">
        ${row("calendar-days", t("daily.title"), openDaily, days && t("daily.streak", { count: days }))}
        ${row("link", t("deal.title"), openPlayADeal, t("deal.detail"))}
        ${count ? row("history", t("saves.title"), openSaves, t("count.games", { count })) : nothing}
      </div>`;
  };
}
