// Flips on a timer. Each beat is set only after the last one, so there is never a backlog to rush.

import { Signal } from "../page/signal.js";
import { beatOf, PACES } from "./pace.js";

export class AutoPlay {
  changed = new Signal();
  isOn = false;

  #game;
  #settings;
  /** Raised by every pause, which cancels the beat in progress. */
  #run = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;

  /**
   * @param {import("./game.js").Game} game
   * @param {{speed: import("./pace.js").Speed, stopAtWars: boolean}} settings Read at each beat.
   */
  constructor(game, settings) {
    this.#game = game;
    this.#settings = settings;
    game.failed.listen(() => this.stop());
    document.addEventListener("visibilitychange", () => this.#restart());
  }

  start() {
    this.#switch(true);
  }

  stop() {
    this.#switch(false);
  }

  toggle() {
    this.#switch(!this.isOn);
  }

  /** @param {boolean} isOn */
  #switch(isOn) {
    if (this.isOn === isOn) return;
    this.isOn = isOn;
    this.#restart();
    this.changed.emit();
  }

  #restart() {
    this.#run++;
    clearTimeout(this.#timer);
    this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = undefined;
    if (!this.isOn || document.hidden) return;
    this.#wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
    this.#beat(this.#run);
  }

  /** @param {number} run */
  async #beat(run) {
    const settings = this.#settings;
    await this.#game.autoFlip(PACES[settings.speed].stride, () => run === this.#run);
    if (run !== this.#run) return;
    const { scene } = this.#game;
    if (!scene || scene.frame.ending || (scene.frame.tie && settings.stopAtWars)) {
      return this.stop();
    }
    const beat = beatOf(scene.frame, scene.deal, settings.speed);
    this.#timer = setTimeout(() => this.#beat(run), beat);
  }
}
