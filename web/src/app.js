// The long-lived parts of the page. None of them draws anything.

import { Engine } from "./engine/engine.js";
import { AutoPlay } from "./game/auto-play.js";
import { Controller } from "./game/controller.js";
import { Updates } from "./offline/updates.js";
import { Sync } from "./online/sync.js";
import { Roster } from "./storage/roster.js";

export class App {
  updates = new Updates();
  engine = new Engine();
  roster = new Roster();
  controller = new Controller(this.engine, this.roster);
  autoPlay = new AutoPlay(this.controller);
  sync = new Sync(this.engine, this.roster);
}
