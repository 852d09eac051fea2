// Every panel that the table or the menu can open, each given what it needs.

import { settingsChanged } from "../storage/settings.js";
import { watchSessions } from "./account.js";
import { openAvatars } from "./avatars.js";
import { openHelp } from "./help.js";
import { openHistory } from "./history.js";
import { openLeaderboard } from "./leaderboard.js";
import { connectLinks } from "./links.js";
import { openLittlePlayer } from "./little-player.js";
import { openMenu } from "./menu.js";
import { redrawPanel } from "./panel.js";
import { openPlayers } from "./players.js";
import { openRules } from "./rules.js";
import { openSaves } from "./saves.js";
import { openSettings } from "./settings.js";

/** @import { Player, Result, RuleChanges, Save } from "../python/bridge.js" */

/**
 * @param {import("./account.js").AccountNeeds & {
 *   python: import("../storage/ledger.js").Caller,
 *   game: import("../game/game.js").Game,
 *   autoPlay: import("../game/auto-play.js").AutoPlay,
 *   offline: {updateIfIdle(): unknown, offlineState(): string},
 * }} parts
 */
export function connectPanels({ python, ledger, players, game, autoPlay, sync, offline }) {
  const accounts = { players, ledger, sync };
  const playing = { python, game };
  const { shareResult, ...links } = connectLinks({ python, ledger, players, game });
  /** @param {Result} result */
  const watch = (result) => game.watch(result).then(() => autoPlay.start());
  /** @param {Player} player */
  const history = (player) => openHistory({ ledger, watch, share: shareResult }, player);

  const open = {
    ...links,
    menu: () => void openMenu({ open, players, game, offlineState: offline.offlineState }),
    rules: () => openRules(playing),
    help: () => openHelp(playing),
    saves: (/** @type {Save[]} */ saves) => openSaves(playing, saves),
    players: () => openPlayers(accounts, history),
    avatars: () => openAvatars(players),
    little: () => openLittlePlayer(players),
    board: () => openLeaderboard(accounts, history),
    settings: openSettings,
    /** Between two games is the moment for a new release. @param {RuleChanges | Promise<RuleChanges>} [rules] */
    async newGame(rules) {
      const wasUnderWay = game.isUnderWay;
      await game.newGame(rules);
      if (!wasUnderWay) offline.updateIfIdle();
    },
  };
  players.changed.listen(redrawPanel);
  settingsChanged.listen(redrawPanel);
  watchSessions(accounts);
  return open;
}
