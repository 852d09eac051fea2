// The players on this device, and which of them this tab is playing as.

import { Problem } from "../page/problem.js";
import { STORAGE_NAME } from "../page/release.js";
import { Signal } from "../page/signal.js";
import { carryOn, randomId, startingWith, transact } from "./database.js";
import { changeSettings, settings } from "./settings.js";
import { NO_TOTALS } from "./totals.js";

/**
 * @typedef {{points: number, rank: number | null}} Standing
 * @typedef {object} Account A player's link to the shared leaderboard. It outlives signing out.
 * @property {string} id
 * @property {string} name
 * @property {boolean} signedIn
 * @property {number} cursor How much of the account's history has been downloaded.
 * @property {Record<"all" | "week", Standing>} [standing]
 *
 * @typedef {object} Player
 * @property {1} version
 * @property {string} id
 * @property {string | null} name Null for the guest.
 * @property {string[]} aliases The ids of imported players that were merged into this one.
 * @property {import("./totals.js").Totals} totals
 * @property {Account | null} account
 * @property {string} [avatar]
 * @property {boolean} [little]
 * @property {Record<string, number>} [confusions]
 */

export const MAX_NAME_LENGTH = 24;

/** @param {string | null} name @returns {Player} */
export function newPlayer(name) {
  return { version: 1, id: randomId(), name, aliases: [], totals: NO_TOTALS, account: null };
}

/**
 * Whatever their case or Unicode form.
 * @param {string | null} one
 * @param {string | null} other
 */
export function isSameName(one, other) {
  /** @param {string | null} name */
  const folded = (name) => name?.normalize("NFKC").toUpperCase().toLowerCase();
  return folded(one) === folded(other);
}

/**
 * The name itself, or the name with a number if it is in use.
 * @param {string} name
 * @param {Player[]} players
 */
export function unusedName(name, players) {
  let candidate = name;
  for (let number = 2; players.some((other) => isSameName(other.name, candidate)); number++) {
    candidate = `${[...name].slice(0, MAX_NAME_LENGTH - 4).join("")} ${number}`;
  }
  return candidate;
}

/** @param {string} text */
export function tidyName(text) {
  const name = text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) throw new Problem("name_empty");
  if ([...name].length > MAX_NAME_LENGTH) throw new Problem("name_long", { most: MAX_NAME_LENGTH });
  return name;
}

export class Players {
  changed = new Signal();
  /** @type {Player[]} */
  players = [newPlayer(null)];

  isFirstVisit = !settings.player;

  #currentId = settings.player;
  #otherTabs = new BroadcastChannel(STORAGE_NAME);

  constructor() {
    this.#otherTabs.onmessage = () => this.load();
  }

  get current() {
    return this.find(this.#currentId) ?? this.players[0];
  }

  get all() {
    return this.players;
  }

  /** @param {{avatar?: string, little?: boolean}} choices */
  prefer(choices) {
    return this.update(this.current.id, () => choices);
  }

  /** @param {string[]} ranks */
  noteMistake(ranks) {
    const pair = [...ranks].sort().join(" ");
    return this.update(this.current.id, ({ confusions }) => ({
      confusions: { ...confusions, [pair]: (confusions?.[pair] ?? 0) + 1 },
    }));
  }

  /** @param {string} id */
  find(id) {
    return this.players.find((player) => player.id === id);
  }

  /** Read the players. There is always one: a device without any gets a guest. */
  async load() {
    const players = await transact(["players"], async (work) => {
      const store = work.objectStore("players");
      if ((await store.count()) === 0) await store.put(newPlayer(null));
      return store.getAll();
    }).catch(carryOn);
    this.players = players ?? this.players;
    if (this.#currentId !== this.current.id) this.switchTo(this.current.id);
    else this.changed.emit();
  }

  /** After a write: read again, here and in other tabs. */
  async refresh() {
    this.#otherTabs.postMessage("players");
    await this.load();
  }

  /** @param {string} id */
  switchTo(id) {
    this.#currentId = id;
    changeSettings({ player: id });
    this.changed.emit();
  }

  /** @param {string} name */
  async add(name) {
    const player = newPlayer(this.#freeName(name));
    await transact(["players"], (work) => work.objectStore("players").add(player));
    await this.refresh();
    return player;
  }

  /** @param {string} id @param {string} text */
  async rename(id, text) {
    const name = this.#freeName(text, id);
    await this.update(id, () => ({ name }));
  }

  /** @param {string} id @param {(stored: Player) => Partial<Player>} changes */
  async update(id, changes) {
    await transact(["players"], async (work) => {
      const store = work.objectStore("players");
      const stored = await store.get(id);
      if (stored) await store.put({ ...stored, ...changes(stored) });
    });
    await this.refresh();
  }

  /** With all their games. @param {string} id */
  async remove(id) {
    await transact(["players", "results", "saves"], async (work) => {
      await work.objectStore("players").delete(id);
      await work.objectStore("results").delete(startingWith(id));
      await work.objectStore("saves").delete(startingWith(id));
    });
    await this.refresh();
  }

  /** @param {string} text @param {string} [ownId] */
  #freeName(text, ownId) {
    const name = tidyName(text);
    if (this.players.some((other) => other.id !== ownId && isSameName(other.name, name))) {
      throw new Problem("name_taken");
    }
    return name;
  }
}
