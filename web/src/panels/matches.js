// A player's matches: the score against each friend, and whose move it is.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { dependOn } from "../tasks.js";
import { iconButton, words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { friendOf, scoreOf } from "../words/links.js";
import { closePanels, showPanel } from "./panel.js";
import { button, form, row, textField } from "./parts.js";

/** @import { Session } from "../game/session.js" */
/** @import { Match } from "../python/bridge.js" */

const PAGE_SIZE = 4;
const MOVE_ICONS = { play: "play", rematch: "send", wait: "hourglass" };

/**
 * Gives their view.
 * @param {import("./panel.js").Panel} panel
 * @param {(match: Match) => unknown} rematch
 */
export function followMatches(panel, rematch) {
  const { app } = panel;
  const session = app.seat.session.peek();
  const { store, playerId } = session;
  const most = signal(PAGE_SIZE);
  const matches = panel.load(() => {
    dependOn(store.players, store.records.revisions.saves);
    return store.ask("matches", { player: playerId });
  });

  /** @param {Match} match */
  function goOn(match) {
    if (!match.toPlay) return rematch(match);
    closePanels();
    session.resume(match.toPlay);
  }

  /** @param {Match} match */
  function matchRow(match) {
    const label = t("players.renameOne", { name: friendOf(match) });
    return html`
      <div class="row-with-tools">
        ${row(MOVE_ICONS[match.move], words(scoreOf(match)), () => goOn(match), t(`match.${match.move}`))}
        ${iconButton("pencil", label, () => openRename(label, match))}
      </div>`;
  }

  /**
   * @param {string} title
   * @param {Match} match
   */
  function openRename(title, match) {
    const field = () => textField(t("challenge.theirName"), "name", match.friend ?? "");
    showPanel(
      app,
      () => title,
      (renaming) => () =>
        form(field(), t("action.save"), ({ name }) =>
          nameFriend(session, match, name).then(() => renaming.close()),
        ),
    );
  }

  return () => {
    if (!matches.value?.length) return nothing;
    const showMore = () => (most.value += PAGE_SIZE);
    return html`
      <div class="rows" data-testid="matches">${matches.value.slice(0, most.value).map(matchRow)}</div>
      ${most.value < matches.value.length ? button(t("action.showMore"), showMore) : nothing}
      <h3>${t("match.new")}</h3>`;
  };
}

/**
 * If the game on the table is of this match, it is opened again, so that it has the new name too.
 * @param {Session} session
 * @param {Match} match
 * @param {string} name
 */
export async function nameFriend(session, { seeds }, name) {
  await session.store.ask("name_friend", { player: session.playerId, seed: seeds[0], name });
  if (seeds.includes(session.liveSave.peek()?.seed ?? "")) await session.reopen();
}
