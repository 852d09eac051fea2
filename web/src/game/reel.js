// The frames of one game, fetched from the engine a little ahead of the player.

/** @import { Deal, Frame } from "../python/bridge.js" */

export const FRAMES_PER_FETCH = 48;
const FEWEST_AHEAD = 24;

export class Reel {
  #engine;
  #frames;
  #onFetched;
  /** @type {Promise<void> | undefined} */
  #fetching;

  /**
   * @param {import("../python/python.js").Python} engine @param {Deal} deal
   * @param {Frame[]} [frames] Kept from an earlier visit. They are played until Python is up.
   * @param {(frames: Frame[]) => unknown} [onFetched]
   */
  constructor(engine, deal, frames = [], onFetched = () => {}) {
    this.deal = deal;
    this.#engine = engine;
    this.#frames = frames;
    this.#onFetched = onFetched;
  }

  /** @param {number} position */
  async at(position) {
    let frame = this.#held(position);
    while (!frame) {
      await this.#fetch(position);
      frame = this.#held(position);
    }
    if (!this.#held(position + FEWEST_AHEAD) && !this.#frames.at(-1)?.ending) {
      // If this fails, it fails again when the frame is needed, and is reported then.
      this.#fetch(position).catch(() => {});
    }
    return frame;
  }

  /** @param {number} start @param {"war" | "end" | number} goal */
  seek(start, goal) {
    return this.#engine.call("seek", { ...this.#name, start, goal });
  }

  /**
   * The table after an earlier round. It leaves the frames ahead as they are.
   * @param {number} round
   */
  async afterRound(round) {
    const start = await this.seek(0, round);
    return (await this.#engine.call("frames", { ...this.#name, start, count: 1 }))[0];
  }

  get #name() {
    return { seed: this.deal.seed, rules: this.deal.rules };
  }

  /** @param {number} position */
  #held(position) {
    return this.#frames.find((frame) => frame.position === position);
  }

  /** @param {number} start */
  #fetch(start) {
    this.#fetching ??= this.#engine
      .call("frames", { ...this.#name, start, count: FRAMES_PER_FETCH })
      .then((frames) => {
        this.#frames = frames;
        this.#onFetched(frames);
      })
      .finally(() => {
        this.#fetching = undefined;
      });
    return this.#fetching;
  }
}
