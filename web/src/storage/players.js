// The players on this device, as the ledger last wrote them, and which of them this tab plays as.

import { STORAGE_NAME } from "../page/release.js";
import { Signal } from "../page/signal.js";
import { randomId } from "./ids.js";
import { readRecords } from "./records.js";
import { changeSettings, settings } from "./settings.js";

/** @import { Choices, Totals } from "../python/bridge.js" */
/** @typedef {import("../python/bridge.js").Player} Player */

export class Players {
  changed = new Signal();
  isFirstVisit = !settings.player;

  #ledger;
  #currentId = settings.player || randomId();
  all = [standIn(this.#currentId)];
  /** Shown at once, while the ledger may be waiting for Python. @type {Map<string, Choices>} */
  #choices = new Map();
  #otherTabs = new BroadcastChannel(STORAGE_NAME);

  /** @param {import("./ledger.js").Ledger} ledger */
  constructor(ledger) {
    this.#ledger = ledger;
    this.#otherTabs.onmessage = () => this.#load();
    ledger.wrote.listen((stores) => {
      if (!stores.has("players")) return;
      this.#otherTabs.postMessage("players");
      return this.#load();
    });
  }

  get current() {
    return this.find(this.#currentId) ?? this.all[0];
  }

  /** @param {string} id */
  find(id) {
    return this.all.find((player) => player.id === id);
  }

  /** Settles as soon as they are read. The ledger catches up once Python is there. */
  async open() {
    await this.#load();
    this.recorded();
  }

  /** Settles once there is a player on record: a first visit has none, nor has cleared storage. */
  recorded() {
    return this.#ledger.ask("open_ledger", {});
  }

  /** @param {string} id */
  switchTo(id) {
    this.#currentId = id;
    changeSettings({ player: id });
    this.changed.emit();
  }

  /** @param {Choices} choices */
  async prefer(choices) {
    const player = this.#currentId;
    const pending = { ...this.#choices.get(player), ...choices };
    this.#choices.set(player, pending);
    this.#show(this.all);
    try {
      await this.recorded();
      await this.#ledger.ask("prefer", { player, choices });
    } finally {
      if (this.#choices.get(player) === pending) this.#choices.delete(player);
    }
  }

  /** @param {string[]} ranks */
  async noteMistake(ranks) {
    const player = this.#currentId;
    await this.recorded();
    await this.#ledger.ask("note_mistake", { player, ranks });
  }

  async #load() {
    this.#show(await readRecords({ store: "players" }));
  }

  /** @param {Player[]} stored */
  #show(stored) {
    const players = stored.length ? stored : [standIn(this.#currentId)];
    this.all = players.map((player) => ({ ...player, ...this.#choices.get(player.id) }));
    if (this.#currentId === this.current.id && settings.player) this.changed.emit();
    else this.switchTo(this.current.id);
  }
}

/**
 * The guest of a first visit, until the ledger has made their record.
 * @param {string} id @returns {Player}
 */
function standIn(id) {
  const totals = /** @type {Totals} */ ({ games: 0, points: 0 });
  return { version: 1, id, name: null, aliases: [], totals, account: null };
}
