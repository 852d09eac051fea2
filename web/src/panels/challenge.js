// Challenging a friend: one new game, played from two chairs. It begins a match, or goes on with one.

import { html, nothing } from "lit-html";
import { t } from "../words/i18n.js";
import { resultLines, scoreOf } from "../words/links.js";
import { openPlayADeal } from "./deals.js";
import { followMatches, nameFriend } from "./matches.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { form, row, textField, waiting } from "./parts.js";
import { rulesField } from "./rules-field.js";
import { openShare } from "./share.js";

/** @import { App } from "../main.js" */
/** @import { Match, RuleChanges } from "../python/bridge.js" */
/** @import { Panel } from "./panel.js" */

/** @param {App} app */
export const openChallenge = (app) =>
  showPanel(app, "menu.friend", (panel) => {
    panel.closeWith(app.seat.session.peek());
    const matchesView = followMatches(panel, (match) => openRematchForm(app, match));
    const formView = challengeForm(panel, { preset: "quick", houseRules: {} });
    return () => html`
      ${matchesView()}
      <p>${t("challenge.about")}</p>
      ${formView()}
      <div class="rows">${row("link", t("challenge.paste"), () => openPlayADeal(app))}</div>`;
  });

/**
 * Against the friend on the table. The score is today's, even from an earlier game's ending.
 * @param {App} app
 */
export function openRematch(app) {
  const session = app.seat.session.peek();
  const { store, playerId, deal } = session;
  const seed = deal.peek()?.seed ?? "";
  showPanel(app, "challenge.rematch", (panel) => {
    panel.closeWith(session);
    const formView = panel.load(async () => {
      const matches = await store.ask("matches", { player: playerId });
      const match = matches.find(({ seeds }) => seeds.includes(seed));
      // Once the player has said how to sign in this match, a rematch is sent at once.
      if (match && "sender" in match) {
        await attempt(() =>
          send(panel, match.rules, match.friend ?? "", match.sender ?? "", match),
        );
      }
      return challengeForm(panel, deal.peek() ?? { preset: "quick", houseRules: {} }, match);
    });
    return () => formView.value?.() ?? waiting();
  });
}

/**
 * @param {App} app
 * @param {Match} match
 */
const openRematchForm = (app, match) =>
  showPanel(app, "challenge.rematch", (panel) => {
    const formView = panel.load(async () => {
      return challengeForm(panel, await app.python.call("deal", { rules: match.rules }), match);
    });
    return () => formView.value?.() ?? waiting();
  });

/**
 * Gives the form's view.
 * @param {Panel} panel
 * @param {import("../words/links.js").Rules} rules
 * @param {Match} [match]
 */
function challengeForm(panel, rules, match) {
  const rulesView = rulesField(panel, rules);
  const fields = () => html`
    ${match?.last ? html`<h3>${scoreOf(match)}</h3>` : nothing}
    ${textField(t("challenge.theirName"), "friend", match?.friend ?? "", { note: t("challenge.theirName.about") })}
    ${textField(t("challenge.yourName"), "sender", match?.sender ?? "", { note: t("challenge.yourName.about") })}
    ${rulesView()}`;
  /** @param {Record<string, string>} values */
  const submit = ({ rules, friend, sender }) =>
    send(panel, JSON.parse(rules), friend, sender, match);
  return () => form(fields(), t("challenge.deal"), submit);
}

/**
 * @param {Panel} panel
 * @param {RuleChanges | string} rules
 * @param {string} friend
 * @param {string} sender
 * @param {Match} [match]
 */
async function send({ app, signal }, rules, friend, sender, match) {
  const session = app.seat.session.peek();
  const deal = await app.python.call("challenge", { rules, friend, sender, match: match?.id });
  if (signal.aborted || session.signal.aborted) return;
  const name = deal.challenge?.friend;
  if (match && name && name !== match.friend) await nameFriend(session, match, name);
  // The game is stored and in the address first: a phone may drop this tab for the chat app.
  closePanels();
  await session.play(() => deal);
  if (!session.signal.aborted) openShare(app, { deal, news: match && resultLines(match) });
}
