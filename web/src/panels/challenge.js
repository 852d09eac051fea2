// Challenging a friend: one new game, played from two chairs.

import { html } from "lit-html";
import { t } from "../words/i18n.js";
import { resultLines } from "../words/links.js";
import { openPlayADeal } from "./deals.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { form, row, textField, waiting } from "./parts.js";
import { rulesField } from "./rules-field.js";
import { openShare } from "./share.js";

/** @import { App } from "../main.js" */
/** @import { Panel } from "./panel.js" */

/** @param {App} app */
export const openChallenge = (app) => showPanel(app, "menu.friend", (panel) => setUp(panel, false));

/**
 * Against the friend on the table, with the last game's result in the message.
 * @param {App} app
 */
export const openRematch = (app) =>
  showPanel(app, "challenge.rematch", (panel) => setUp(panel, true));

/**
 * @param {Panel} panel
 * @param {boolean} isRematch
 */
function setUp(panel, isRematch) {
  const { app } = panel;
  const session = app.seat.session.peek();
  panel.closeWith(session);
  const last = isRematch ? session.scene.peek() : undefined;
  const news = last?.latest.ending
    ? resultLines(last.latest.ending, session.save.peek())
    : undefined;
  const friend = last?.deal.challenge?.friend ?? "";
  const rulesView = rulesField(panel, last?.deal ?? { preset: "quick", houseRules: {} });

  /** @param {import("../python/bridge.js").Calls["challenge"][0]} values */
  async function send(values) {
    const deal = await app.python.call("challenge", values);
    if (panel.signal.aborted) return;
    // The game is stored and in the address first: a phone may drop this tab for the chat app.
    closePanels();
    await session.play(() => deal);
    if (!session.signal.aborted) openShare(app, { deal, news });
  }

  const agreedName = panel.load(async () => {
    const sender = await session.store.ask("last_sender", { player: session.playerId });
    // Each device keeps score by a name. Once both are known, a rematch is sent at once.
    if (last && friend && sender) {
      await attempt(() => send({ rules: last.deal.houseRules, friend, sender }));
    }
    return sender ?? "";
  });

  const fields = () => html`
    ${textField(t("challenge.theirName"), "friend", friend, { note: t("challenge.theirName.about") })}
    ${textField(t("challenge.yourName"), "sender", agreedName.value, { note: t("challenge.yourName.about") })}
    ${rulesView()}`;
  /** @param {Record<string, string>} values */
  const submit = ({ rules, friend, sender }) => send({ rules: JSON.parse(rules), friend, sender });
  const paste = () =>
    html`<div class="rows">${row("link", t("challenge.paste"), () => openPlayADeal(app))}</div>`;

  return () => {
    if (last && agreedName.value === undefined) return waiting();
    return html`
      <p>${t("challenge.about")}</p>
      ${form(fields(), t("challenge.deal"), submit)}
      ${last ? "" : paste()}`;
  };
}
