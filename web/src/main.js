// The entry point: make the parts, give each what it needs, and open the deal in the address.

import "./storage/database.js"; // First, because it starts opening the database.
import { followAddress } from "./game/address.js";
import { AutoPlay } from "./game/auto-play.js";
import { Game } from "./game/game.js";
import { withHeadStart } from "./head-start/head-start.js";
import { Sync } from "./online/sync.js";
import { followLanguage, followTheme } from "./page/appearance.js";
import { startPython } from "./page/startup.js";
import { watchGame, watchStorage } from "./page/troubles.js";
import { connectPanels } from "./panels/panels.js";
import { Python } from "./python/python.js";
import { Ledger } from "./storage/ledger.js";
import { Players } from "./storage/players.js";
import * as saves from "./storage/saves.js";
import { rememberRules, settings } from "./storage/settings.js";
import { preloadFaces } from "./table/faces.js";
import { createTable } from "./table/table.js";

const worker = new Python();
const python = withHeadStart(worker);
const ledger = new Ledger(python);
const players = new Players(ledger);
const game = new Game({ python, ledger, players, saves, usualRules: () => settings.rules });
const autoPlay = new AutoPlay(game, settings);
const sync = new Sync(ledger, players);
const offline = startPython({ python: worker, game, autoPlay });

const open = connectPanels({ python, ledger, players, game, autoPlay, sync, offline });
const table = createTable({ python, game, autoPlay, players, open });
followTheme();
watchStorage();
watchGame(game);

players.changed.listen(() => game.followPlayer());
worker.started.listen(() => sync.run());
worker.started.listen(preloadFaces);
game.shown.listen(({ save }) => save && rememberRules(save.rules));
game.finished.listen(() => {
  navigator.storage?.persist?.().catch(() => {});
  sync.run();
});
const stopWaiting = game.shown.listen(() => {
  performance.mark("war:playable");
  stopWaiting();
});

const language = followLanguage(() => {
  table.redraw();
  open.redraw();
});
game.waitFor(Promise.all([players.open(), language]));
followAddress(game, () => autoPlay.stop());
