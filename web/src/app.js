// The long-lived parts of the page. None of them draws anything.

import { AutoPlay } from "./game/auto-play.js";
import { Game } from "./game/game.js";
import { Updates } from "./offline/updates.js";
import { Sync } from "./online/sync.js";
import { Python } from "./python/python.js";
import { Players } from "./storage/players.js";

export class App {
  updates = new Updates();
  engine = new Python();
  roster = new Players();
  controller = new Game(this.engine, this.roster);
  autoPlay = new AutoPlay(this.controller);
  sync = new Sync(this.engine, this.roster);
}
