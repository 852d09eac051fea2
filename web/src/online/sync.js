// Makes the requests that the ledger asks for, for every signed-in player, and tries again later.

import { Problem } from "../page/problem.js";
import { HAS_SERVER } from "../page/release.js";
import { Signal } from "../page/signal.js";
import { endSessions } from "./accounts.js";
import { request } from "./api.js";

const FIRST_RETRY_MS = 5_000;
const SLOWEST_RETRY_MS = 15 * 60_000;

export class Sync {
  done = new Signal();
  /** The name of an account whose session turns out to be over. @type {Signal<string>} */
  ended = new Signal();
  /** Why an account's games are still waiting. @type {Map<string, unknown>} */
  holdUps = new Map();

  #ledger;
  #players;
  #running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #next;
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("../storage/ledger.js").Ledger} ledger
   * @param {import("../storage/players.js").Players} players
   */
  constructor(ledger, players) {
    this.#ledger = ledger;
    this.#players = players;
    addEventListener("online", () => this.run());
    document.addEventListener("visibilitychange", () => document.hidden || this.run());
  }

  /** However often it is called during a run, one more follows. */
  run() {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      this.#running = HAS_SERVER ? this.#syncEveryone() : this.#running;
      return this.#running;
    });
    return this.#next;
  }

  async #syncEveryone() {
    clearTimeout(this.#timer);
    const holdUps = new Map();
    const accounts = this.#players.all.flatMap(({ account }) => (account?.signedIn ? account : []));
    await Promise.all([
      endSessions().catch((error) => holdUps.set("", error)),
      ...accounts.map((each) => this.#sync(each).catch((error) => holdUps.set(each.id, error))),
    ]);
    this.holdUps = holdUps;
    if (holdUps.size) this.#timer = setTimeout(() => this.run(), this.#retryMs);
    this.#retryMs = holdUps.size ? Math.min(this.#retryMs * 2, SLOWEST_RETRY_MS) : FIRST_RETRY_MS;
    this.done.emit();
  }

  /** @param {import("../python/bridge.js").Account} link */
  async #sync({ id: account, name }) {
    let isOverLimit = false;
    try {
      let last = await this.#ledger.ask("next_request", { account });
      while (last) {
        isOverLimit = last.isOverLimit;
        const answer = await request(last.method, last.route, { account, body: last.body });
        last = await this.#ledger.ask("next_request", { account, last, answer });
      }
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "signed_out") throw error;
      if (await this.#ledger.ask("sign_out", { account, was_ended: true })) this.ended.emit(name);
    }
    if (isOverLimit) throw new Problem("daily_limit");
  }
}
