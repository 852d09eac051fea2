// The animations of one flip. The table is already in its final state underneath them,
// so finishing early is only a matter of dropping them.

export class Timeline {
  /** @type {Animation[]} */
  #animations = [];
  /**
   * @type {Set<{at: number, timer: ReturnType<typeof setTimeout>, run: () => void, isVital:
   *   boolean}>}
   */
  #cues = new Set();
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
    this.#schedule(at, run, true);
  }

  /**
   * A sound or a flourish, dropped if the flip is cut short.
   * @param {number} at
   * @param {() => void} run
   */
  flourish(at, run) {
    this.#schedule(at, run, false);
  }

  finish() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    const cues = [...this.#cues].sort((one, other) => one.at - other.at);
    this.#cues.clear();
    for (const { timer, run, isVital } of cues) {
      clearTimeout(timer);
      if (isVital) run();
    }
  }

  /** @param {number} at @param {() => void} run @param {boolean} isVital */
  #schedule(at, run, isVital) {
    if (this.isStill || at === 0) return run();
    const timer = setTimeout(() => {
      this.#cues.delete(cue);
      run();
    }, at * this.#length);
    const cue = { at, timer, run, isVital };
    this.#cues.add(cue);
  }
}
