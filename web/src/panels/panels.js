// The panels' entry point. Their code is downloaded apart from the table's, and later.

import { openAlbum } from "./album.js";
import { tellOfImportQuestions } from "./backup.js";
import { openChallenge, openRematch } from "./challenge.js";
import { openLock } from "./child.js";
import { openDaily } from "./daily.js";
import { openGames } from "./games.js";
import { openHelp } from "./help.js";
import { openMenu } from "./menu.js";
import { followPanels } from "./panel.js";
import { openPlayers } from "./players.js";
import { shareGame } from "./share.js";
import { openSignIn } from "./sign-in.js";

/**
 * Gives the panels that the table can open, by the names that `openPanel` takes.
 * @param {import("../main.js").App} app
 * @returns {import("../ui/open.js").Openers}
 */
export function startPanels(app) {
  followPanels(app);
  tellOfImportQuestions(app);
  return {
    menu: openMenu,
    players: openPlayers,
    games: openGames,
    album: openAlbum,
    lock: openLock,
    daily: openDaily,
    challenge: openChallenge,
    rematch: openRematch,
    share: shareGame,
    help: openHelp,
    signIn: openSignIn,
  };
}
