// Soft synthesised sounds, and a little vibration to go with them.

import { effect } from "@preact/signals-core";

/**
 * Notes in hertz, the seconds between them, and a pattern of buzzes. A sound with no notes is a
 * hiss, like a card leaving a deck.
 */
const SOUNDS = {
  swish: { notes: [], step: 0.045, buzz: [] },
  you: { notes: [659], step: 0.1, buzz: [] },
  computer: { notes: [392], step: 0.1, buzz: [] },
  right: { notes: [784, 988, 1319], step: 0.08, buzz: [15] },
  tie: { notes: [147, 147, 220], step: 0.11, buzz: [20, 70, 20, 70, 40] },
  warWon: { notes: [523, 659, 784], step: 0.09, buzz: [30] },
  warLost: { notes: [440, 349], step: 0.14, buzz: [15] },
  win: { notes: [523, 659, 784, 1047, 784, 1047], step: 0.13, buzz: [30, 60, 30, 60, 90] },
  loss: { notes: [440, 392, 349, 523], step: 0.2, buzz: [] },
};
const GESTURES = ["pointerup", "touchend", "click", "keydown"];
const RATE = 22_050;
/** A note rings for this many steps. */
const RING = 2.5;
/** A running context holds the device's audio open, even in silence. */
const IDLE_MS = 5000;

/**
 * @param {import("../storage/settings.js").Settings} settings
 * @param {import("@preact/signals-core").ReadonlySignal<boolean>} isVisible
 */
export function startSound(settings, isVisible) {
  /** @type {AudioContext | undefined} */
  let context;
  let idleTimer = 0;
  let isBuzzing = false;
  /** Browsers allow sound only after a gesture, and so do we. */
  let isAllowed = false;
  /**
   * Each sound is worked out once, so that playing it takes one node.
   * @type {Map<string, AudioBuffer>}
   */
  const buffers = new Map();
  /** @type {{source: AudioBufferSourceNode, when: number}[]} */
  const scheduled = [];
  const isWanted = () => settings.sound.value && isVisible.value;

  function wake() {
    if (!isWanted() || !isAllowed || !("AudioContext" in globalThis)) return undefined;
    // An ambient session mixes with the player's music on iOS instead of stopping it.
    if (!context && "audioSession" in navigator) Object(navigator.audioSession).type = "ambient";
    context ??= new AudioContext();
    if (context.state !== "running") resume(context);
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(suspend, IDLE_MS);
    return context;
  }

  /**
   * A context that is refused, as after a phone call, may never wake. The next tap makes a new one.
   * @param {AudioContext} audio
   */
  async function resume(audio) {
    try {
      await audio.resume();
    } catch {
      if (context === audio) context = undefined;
      audio.close().catch(() => {});
    }
  }

  /** It is refused only if the device's audio is shut already. */
  const suspend = () => context?.suspend().catch(() => {});

  /**
   * A suspended context's clock stands still, so a sound waits for it to wake, and isn't lost.
   * @param {keyof typeof SOUNDS} name
   */
  function play(name, delayMs = 0, semitones = 0) {
    const { buzz } = SOUNDS[name];
    if (buzz.length && settings.haptics.value && isAllowed) {
      isBuzzing = navigator.vibrate?.([0, delayMs, ...buzz]);
    }
    const audio = wake();
    if (!audio) return;
    const buffer = buffers.get(name) ?? synthesise(SOUNDS[name]);
    buffers.set(name, buffer);
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(audio, { buffer, playbackRate });
    const when = audio.currentTime + delayMs / 1000;
    source.connect(audio.destination);
    source.start(when);
    scheduled.push({ source, when });
  }

  /**
   * Each further tie in a round sounds higher.
   * @param {import("../python/bridge.js").Frame} frame
   * @param {number} delay
   */
  function playOutcome({ winner, battles }, delay) {
    if (!winner) play("tie", delay, Math.min(battles - 1, 4) * 3);
    else if (battles > 1) play(winner === "you" ? "warWon" : "warLost", delay);
    else play(winner, delay);
  }

  /** Drop the sounds that have not begun, and those that began within this many seconds. */
  function hush(seconds = 0) {
    const since = (context?.currentTime ?? 0) - seconds;
    for (const { source, when } of scheduled.splice(0)) if (when >= since) source.stop();
    if (isBuzzing) isBuzzing = !navigator.vibrate(0);
  }

  /** iOS wakes audio only inside the gesture itself. */
  function allow() {
    if (context?.state === "running") return;
    isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    wake();
  }
  for (const gesture of GESTURES) addEventListener(gesture, allow, true);
  effect(() => {
    if (isWanted()) return;
    hush(Infinity);
    suspend();
  });

  return { play, playOutcome, hush };
}

/** @param {{notes: number[], step: number}} sound */
function synthesise({ notes, step }) {
  const ring = Math.floor(step * RING * RATE);
  const samples = new Float32Array(ring + Math.ceil(notes.length * step * RATE));
  const volume = notes.length > 1 ? 0.11 : 0.035;
  for (const [index, note] of (notes.length ? notes : [0]).entries()) {
    const start = Math.floor(index * step * RATE);
    let hiss = 0;
    for (let at = 0; at < ring; at++) {
      hiss += (Math.random() * 2 - 1 - hiss) * 0.4;
      const triangle = Math.abs(((((at * note) / RATE) * 4) % 4) - 2) - 1;
      const envelope = Math.min(at / (0.012 * RATE), 1) * Math.exp((-5 * at) / ring);
      samples[start + at] += (note ? triangle : hiss * 2) * envelope * volume;
    }
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
