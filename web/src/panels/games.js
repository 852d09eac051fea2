// Choose a game: the maths by age, the card game, and the other ways to a deal.

import { html } from "lit-html";
import { icon } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { byHand, rulesName } from "../words/rules.js";
import { openClassLink } from "./class-link.js";
import { kindTile, presetPicture } from "./kinds.js";
import { showPanel } from "./panel.js";
import { row, waiting } from "./parts.js";
import { openKind } from "./rules.js";
import { moreWays } from "./ways.js";
import { openWhoPlays } from "./who-plays.js";

/** @import { App } from "../main.js" */
/** @import { Rulebook, Ruleset } from "../python/bridge.js" */

/** @param {App} app */
export const openGames = (app) =>
  showPanel(app, "rules.title", (panel) => {
    const { python, settings } = app;
    const book = panel.load(() => python.call("rulebook", { own: settings.rules.value }));
    const ways = moreWays(panel);
    return () => [book.value ? tiles(app, book.value) : waiting(), ways()];
  });

/**
 * @param {App} app
 * @param {Rulebook} book
 */
function tiles(app, book) {
  const { deal, isAsking } = app.seat.session.value;
  const practised = isAsking.value && deal.value?.kind.name;
  /** @param {Ruleset} rules */
  const mathsTile = (rules) => html`
    <button aria-current=${rules.kind.name === practised} @click=${() => openWhoPlays(app, book, rules)}>
      ${kindTile(rules.kind)}
    </button>`;
  return html`
    <h3>${t("rules.maths")}</h3>
    <div class="kinds">
      ${book.groups.maths.map((name) => mathsTile(book.presets[name]))}
      <button class="for-a-class" @click=${() => openClassLink(app)}>${icon("qr-code")}<b>${t("class.title")}</b></button>
    </div>
    <h3>${t("rules.cards")}</h3>
    <div class="kinds">
      ${book.groups.cards.map((name) => cardsTile(app, book, name))}
      <button @click=${() => openHouseRules(app, book)}>${presetPicture()}<b>${t("preset.custom")}</b></button>
    </div>`;
}

/**
 * @param {App} app
 * @param {Rulebook} book
 * @param {string} name
 */
function cardsTile(app, book, name) {
  const { deal, isAsking } = app.seat.session.value;
  const preset = book.presets[name];
  const isCurrent = !isAsking.value && name === deal.value?.preset;
  return html`
    <button aria-current=${isCurrent} @click=${() => openKind(app, book, preset)}>
      ${presetPicture(preset)}<b>${rulesName(preset)}</b><small>${byHand(preset)}</small>
    </button>`;
}

/**
 * @param {App} app
 * @param {Rulebook} book
 */
function openHouseRules(app, book) {
  const { presets, groups, own } = book;
  const start = own ?? app.seat.session.peek().deal.peek() ?? presets.classic;
  const view = () => html`
    <div class="kinds">${groups.house.map((name) => cardsTile(app, book, name))}</div>
    <div class="rows">
      ${row("sliders-horizontal", t(own ? "rules.yours" : "rules.make"), () => openKind(app, book, start, !own))}
    </div>`;
  showPanel(app, "preset.custom", () => view);
}
