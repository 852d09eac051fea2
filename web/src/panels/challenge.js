// Challenging a friend: one new game, played from two chairs.

import { html } from "lit-html";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { t } from "../words/i18n.js";
import { resultLines } from "../words/links.js";
import { openPlayADeal } from "./deals.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { form, row, textField, waiting } from "./parts.js";
import { rulesField } from "./rules-field.js";
import { openShare } from "./share.js";

/** @import { Scene } from "../game/looking-back.js" */
/** @import { Panel } from "./panel.js" */

export const openChallenge = () => showPanel("menu.friend", (panel) => setUp(panel));

/** Against the friend on the table, with the last game's result in the message. */
export const openRematch = () =>
  showPanel("challenge.rematch", (panel) => setUp(panel, game.scene.value));

/** @param {Panel} panel @param {Scene} [last] */
function setUp(panel, last) {
  const friend = last?.challenge?.friend ?? "";
  const rulesView = rulesField(panel, last?.deal ?? { preset: "quick", houseRules: {} });

  /** @param {Parameters<typeof python.call<"challenge">>[1]} values */
  async function send(values) {
    const { deal, challenge } = await python.call("challenge", values);
    if (panel.signal.aborted) return;
    // The game is stored and in the address first: a phone may drop this tab for the chat app.
    closePanels();
    await game.open(() => ({ deal, challenge }));
    openShare({ deal, challenge, news: last && resultLines(last) });
  }

  const agreedName = panel.follow(async () => {
    const sender = await ask("last_sender", { player: player.peek().id });
    // Each device keeps score by a name. Once both are known, a rematch is sent at once.
    if (last && friend && sender)
      await attempt(() => send({ rules: last.deal.houseRules, friend, sender }));
    return sender ?? "";
  });

  const fields = () => html`
    ${textField(t("challenge.theirName"), "friend", friend, { note: t("challenge.theirName.about") })}
    ${textField(t("challenge.yourName"), "sender", agreedName.value, { note: t("challenge.yourName.about") })}
    ${rulesView()}`;
  /** @param {Record<string, string>} values */
  const submit = ({ rules, friend, sender }) => send({ rules: JSON.parse(rules), friend, sender });
  const paste = () =>
    html`<div class="rows">${row("link", t("challenge.paste"), openPlayADeal)}</div>`;

  return () => {
    if (last && agreedName.value === undefined) return waiting();
    return html`
      <p>${t("challenge.about")}</p>
      ${form(fields(), t("challenge.deal"), submit)}
      ${last ? "" : paste()}`;
  };
}
