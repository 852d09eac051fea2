// Uploads each signed-in player's finished games, and downloads those from their other devices.
// The server ignores a game that it has seen, so trying again is always safe.

import { replayGames } from "../game/replay-games.js";
import { Problem } from "../page/problem.js";
import { HAS_SERVER } from "../page/release.js";
import { Signal } from "../page/signal.js";
import { transact } from "../storage/database.js";
import { markUploaded, mergeResults, readWaiting } from "../storage/results.js";
import { updateAccount } from "./accounts.js";
import { request, standingOf } from "./api.js";

/** @import { Account, Player } from "../storage/players.js" */

const BATCH = 100;
const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 15 * 60_000;

export class Sync {
  done = new Signal();
  /** Why a player's games are still waiting. @type {Map<string, unknown>} */
  holdUps = new Map();

  #engine;
  #roster;
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("../python/python.js").Python} engine
   * @param {import("../storage/players.js").Players} roster
   */
  constructor(engine, roster) {
    this.#engine = engine;
    this.#roster = roster;
    addEventListener("online", () => this.run());
    document.addEventListener("visibilitychange", () => document.hidden || this.run());
  }

  run() {
    this.#queue = this.#queue.then(() => this.#syncEveryone());
    return this.#queue;
  }

  async #syncEveryone() {
    clearTimeout(this.#timer);
    const holdUps = new Map();
    for (const player of this.#roster.players) {
      if (!HAS_SERVER || !player.account?.signedIn) continue;
      await this.#sync(player, player.account).catch((error) => holdUps.set(player.id, error));
    }
    this.holdUps = holdUps;
    if (holdUps.size) this.#timer = setTimeout(() => this.run(), this.#retryMs);
    this.#retryMs = holdUps.size ? Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS) : FIRST_RETRY_MS;
    this.done.emit();
  }

  /** @param {Player} player @param {Account} account */
  async #sync(player, account) {
    try {
      const isAllSent = await this.#upload(player, account);
      const cursor = await this.#download(player, account);
      const standing = standingOf(await request("GET", "account", { account: account.id }));
      await updateAccount(this.#roster, player, { cursor, standing });
      if (!isAllSent) throw new Problem("daily_limit");
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "signed_out") throw error;
      await updateAccount(this.#roster, player, { signedIn: false });
    }
  }

  /**
   * False when the day's allowance ran out first.
   * @param {Player} player
   * @param {Account} account
   */
  async #upload(player, account) {
    for (;;) {
      const waiting = await readWaiting(player.id, BATCH);
      if (waiting.length === 0) return true;
      const games = waiting.map(({ seed, rules, finishedAt }) => ({
        seed,
        rules,
        finished_at: new Date(finishedAt).toISOString(),
      }));
      const answer = await request("POST", "results", { account: account.id, body: { games } });
      const taken = waiting.filter((_, index) => answer.games[index].status !== "deferred");
      await markUploaded(taken);
      if (taken.length < waiting.length) return false;
    }
  }

  /**
   * Returns the new cursor.
   * @param {Player} player
   * @param {Account} account
   */
  async #download(player, account) {
    let page = { games: /** @type {any[]} */ ([]), cursor: account.cursor, more: true };
    while (page.more) {
      page = await request("GET", `results?after=${page.cursor}`, { account: account.id });
      const games = page.games.map((game) => ({
        ...game,
        finishedAt: Date.parse(game.finished_at),
      }));
      const results = await replayGames(this.#engine, player.id, games);
      for (const result of results) result.uploaded = 1;
      await transact(["results", "players"], (work) => mergeResults(work, player.id, results));
    }
    return page.cursor;
  }
}
