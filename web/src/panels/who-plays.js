// A maths game asks who is playing. A child gets their locked table, and anyone else keeps the menu.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { t } from "../words/i18n.js";
import { byName, nameOf } from "../words/players.js";
import { chosenInWords, kindName } from "../words/rules.js";
import { openClassLink } from "./class-link.js";
import { numbersField } from "./lesson.js";
import { openAddChild } from "./little-player.js";
import { closePanels, showPanel } from "./panel.js";
import { row, waiting } from "./parts.js";
import { playerRow } from "./people.js";
import { openKind } from "./rules.js";

/** @import { App } from "../main.js" */
/** @import { Player, Rulebook, Ruleset } from "../python/bridge.js" */
/** @import { Choice } from "./lesson.js" */

/**
 * @param {App} app
 * @param {Rulebook} book
 * @param {Ruleset} ruleset
 */
export function openWhoPlays(app, book, ruleset) {
  const { kind, rules } = ruleset;
  const { ask, players } = app.device;
  /** Until numbers are picked here, each player keeps those that they had. */
  const picked = signal(/** @type {Choice | undefined} */ (undefined));

  /** @param {import("./panel.js").Panel} panel */
  function setUp(panel) {
    const before = panel.load(async () => {
      /** @param {Player} player */
      const entryOf = async ({ id }) => [
        id,
        (await ask("last_chosen", { player: id, kind: kind.name })) ?? undefined,
      ];
      return Object.fromEntries(kind.toChoose ? await Promise.all(players.value.map(entryOf)) : []);
    });
    /** @param {Player} player */
    function rowFor(player) {
      const chosen = picked.value ? picked.value.chosen : before.value[player.id];
      const details = [chosenInWords(kind, chosen), !player.little && t("who.noLock")];
      const name = player.name || player.little ? nameOf(player) : t("who.me");
      function seat() {
        closePanels();
        app.seat.giveLesson(player.id, { rules, chosen });
      }
      return playerRow(player, name, seat, details.filter(Boolean).join(" · "));
    }
    return () => {
      if (!before.value) return waiting();
      const choice = picked.value ?? { kind: kind.name };
      const isAsBefore = !picked.value && Object.values(before.value).some(Boolean);
      const listed = byName(players.value);
      return html`
        <p>${t(`preset.${kind.name}.about`)}</p>
        ${numbersField(kind, choice.chosen, (next) => (picked.value = next), isAsBefore)}
        <h3>${t("who.title")}</h3>
        <div class="rows">
          ${listed.filter(({ little }) => little).map(rowFor)}
          ${row("plus", t("tutor.add"), () => openAddChild(app, choice))}
          ${listed.filter(({ little }) => !little).map(rowFor)}
          ${row("qr-code", t("class.title"), () => openClassLink(app, choice))}
        </div>
        <button class="link fine" @click=${() => openKind(app, book, ruleset)}>${t("who.plain")}</button>`;
    };
  }
  showPanel(app, () => kindName(kind.name), setUp);
}
