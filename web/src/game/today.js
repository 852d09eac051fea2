// Today's deal, and the current player's streak of them. It follows the device's date.

import { Signal } from "../page/signal.js";

/** @import { Deal, Streak } from "../python/bridge.js" */
/** @typedef {Streak & {deal: Deal}} Daily */

const CHECK_MS = 60_000;

export class Today {
  changed = new Signal();
  /** Unknown until Python is up. @type {Daily | undefined} */
  daily;

  #needs;
  #askedOn = "";
  #askings = 0;
  #answered = 0;

  /** @param {Pick<import("./game.js").GameNeeds, "python" | "ledger" | "players">} needs */
  constructor(needs) {
    this.#needs = needs;
    // A timer set for midnight would oversleep with the device.
    const checkDate = () => this.#isSameDay || this.refresh();
    setInterval(checkDate, CHECK_MS);
    document.addEventListener("visibilitychange", checkDate);
  }

  /** `daily`, unless midnight has passed or a newer answer is on its way. */
  get current() {
    return this.#isSameDay && this.#answered === this.#askings ? this.daily : undefined;
  }

  get #isSameDay() {
    return this.#askedOn === new Date().toDateString();
  }

  /** In the background. A failure is told when the player asks for the daily deal. */
  refresh() {
    this.ask().catch(() => {});
  }

  /** @returns {Promise<Daily>} */
  async ask() {
    const { python, ledger, players } = this.#needs;
    const asking = ++this.#askings;
    await players.recorded();
    const now = new Date();
    this.#askedOn = now.toDateString();
    const [deal, streak] = await Promise.all([
      python.call("daily", {
        year: now.getFullYear(),
        month: now.getMonth() + 1,
        day: now.getDate(),
      }),
      ledger.ask("daily_streak", {
        player: players.current.id,
        now: now.getTime(),
        minutes_east: -now.getTimezoneOffset(),
      }),
    ]);
    const daily = { ...streak, deal };
    if (asking === this.#askings) {
      this.daily = daily;
      this.#answered = asking;
      this.changed.emit();
    }
    return daily;
  }
}
