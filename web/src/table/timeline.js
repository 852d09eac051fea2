// The animations of one flip. The table is already in its final state underneath them,
// so finishing early is only a matter of dropping them.

/** @typedef {{run: () => void, isVital: boolean}} Cue */

export class Timeline {
  /** @type {Animation[]} */
  #animations = [];
  /**
   * Cues for the same moment share a timer, and so cost the browser one frame between them.
   * @type {Map<number, {timer: ReturnType<typeof setTimeout>, cues: Cue[]}>}
   */
  #moments = new Map();
  #length;

  /** @param {number} length In milliseconds. Times below are fractions of it. 0 for no motion. */
  constructor(length) {
    this.#length = length;
  }

  /** Too short for the eye to follow a card turning over. */
  get isHurried() {
    return this.#length < 450;
  }

  get isStill() {
    return this.#length === 0;
  }

  /**
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {number} from
   * @param {number} to
   * @param {KeyframeAnimationOptions} [options]
   */
  animate(element, keyframes, from, to, options) {
    if (this.isStill) return;
    const timing = { delay: from * this.#length, duration: (to - from) * this.#length };
    const easing = "cubic-bezier(.3, .1, .2, 1)";
    this.#animations.push(
      element.animate(keyframes, { ...timing, easing, fill: "backwards", ...options }),
    );
  }

  /**
   * A change that must happen, even if the flip is cut short.
   * @param {number} at
   * @param {() => void} run
   */
  cue(at, run) {
    this.#schedule(at, { run, isVital: true });
  }

  /**
   * A sound or a flourish, dropped if the flip is cut short.
   * @param {number} at
   * @param {() => void} run
   */
  flourish(at, run) {
    this.#schedule(at, { run, isVital: false });
  }

  finish() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    for (const at of [...this.#moments.keys()].sort((one, other) => one - other)) {
      for (const { run, isVital } of this.#take(at)) if (isVital) run();
    }
  }

  /** @param {number} at @param {Cue} cue */
  #schedule(at, cue) {
    if (this.isStill || at === 0) return cue.run();
    const moment = this.#moments.get(at);
    if (moment) return void moment.cues.push(cue);
    const timer = setTimeout(() => {
      for (const { run } of this.#take(at)) run();
    }, at * this.#length);
    this.#moments.set(at, { timer, cues: [cue] });
  }

  /** @param {number} at */
  #take(at) {
    const moment = this.#moments.get(at);
    this.#moments.delete(at);
    clearTimeout(moment?.timer);
    return moment?.cues ?? [];
  }
}
