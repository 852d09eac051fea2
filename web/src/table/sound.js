// Soft synthesised sounds, and a little vibration to go with them.

import { settings } from "../storage/settings.js";

/** Notes in hertz, the seconds between them, and a pattern of buzzes. No notes is a card's brush. */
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
const RATE = 22_050;
/** A note rings for this many steps. */
const RING = 2.5;

/** @type {AudioContext | undefined} */
let context;
/** Each sound is worked out once, so that playing it takes one node. @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let hasBeenTouched = false;
/**
 * Audio takes a moment to wake after a gesture. The latest sound waits for it.
 * @type {[name: keyof typeof SOUNDS, semitones: number] | undefined}
 */
let waiting;

/** Browsers allow sound only after a gesture, and so do we. */
export function listenForGestures() {
  const wake = () => {
    hasBeenTouched = navigator.userActivation?.hasBeenActive ?? true;
    if (!hasBeenTouched || !settings.sound.value || !("AudioContext" in globalThis)) return;
    if (context) return void (context.state === "running" || context.resume());
    // An ambient session mixes with the player's music on iOS instead of stopping it.
    if ("audioSession" in navigator) Object(navigator.audioSession).type = "ambient";
    context = new AudioContext();
    context.onstatechange = playWaiting;
  };
  for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, wake);
}

/** @param {import("../python/bridge.js").Frame} frame */
export function playFlip({ winner, battles }) {
  if (!winner) playSound("tie", Math.min(battles - 1, 4) * 3);
  else if (battles > 1) playSound(winner === "you" ? "warWon" : "warLost");
  else playSound(winner);
}

/** @param {keyof typeof SOUNDS} name @param {number} [semitones] Chained wars climb. */
export function playSound(name, semitones = 0) {
  const { buzz } = SOUNDS[name];
  if (buzz.length && settings.haptics.value && hasBeenTouched) navigator.vibrate?.(buzz);
  waiting = settings.sound.value ? [name, semitones] : undefined;
  playWaiting();
}

function playWaiting() {
  if (!waiting || context?.state !== "running") return;
  const [name, semitones] = waiting;
  waiting = undefined;
  const buffer = buffers.get(name) ?? synthesise(SOUNDS[name]);
  buffers.set(name, buffer);
  const source = new AudioBufferSourceNode(context, {
    buffer,
    playbackRate: 2 ** (semitones / 12),
  });
  source.connect(context.destination);
  source.start();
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
