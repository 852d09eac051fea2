// Soft synthesised sounds, and a little vibration to go with them.

import { effect } from "@preact/signals-core";
import { settings } from "../storage/settings.js";
import { isVisible } from "../tasks.js";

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
const GESTURES = ["pointerup", "touchend", "click", "keydown"];
const RATE = 22_050;
/** A note rings for this many steps. */
const RING = 2.5;
/** A running context holds the device's audio open, even in silence. */
const IDLE_MS = 5000;

/** @type {AudioContext | undefined} */
let context;
let idleTimer = 0;
let isBuzzing = false;
/** Each sound is worked out once, so that playing it takes one node. @type {Map<string, AudioBuffer>} */
const buffers = new Map();
/** @type {{source: AudioBufferSourceNode, when: number}[]} */
const scheduled = [];

const isWanted = () => settings.sound.value && isVisible.value;
/** Browsers allow sound only after a gesture, and so do we. */
let isAllowed = false;

export function followSound() {
  // iOS wakes audio only inside the gesture itself.
  const allow = () => {
    isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    wake();
  };
  for (const gesture of GESTURES) addEventListener(gesture, allow, true);
  effect(() => {
    if (isWanted()) return;
    hush(Infinity);
    context?.suspend();
  });
}

/** @param {import("../python/bridge.js").Frame} frame @param {number} delay */
export function playOutcome({ winner, battles }, delay) {
  if (!winner) playSound("tie", delay, Math.min(battles - 1, 4) * 3);
  else if (battles > 1) playSound(winner === "you" ? "warWon" : "warLost", delay);
  else playSound(winner, delay);
}

/** A suspended context's clock stands still, so a sound waits for it to wake. @param {keyof typeof SOUNDS} name */
export function playSound(name, delayMs = 0, semitones = 0) {
  const { buzz } = SOUNDS[name];
  if (buzz.length && settings.haptics.value && isAllowed) {
    isBuzzing = navigator.vibrate?.([0, delayMs, ...buzz]);
  }
  const audio = wake();
  if (!audio) return;
  const buffer = buffers.get(name) ?? synthesise(SOUNDS[name]);
  buffers.set(name, buffer);
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: 2 ** (semitones / 12) });
  const when = audio.currentTime + delayMs / 1000;
  source.connect(audio.destination);
  source.start(when);
  scheduled.push({ source, when });
}

/** Drop the sounds that have not begun, or that began in the last few seconds. */
export function hush(seconds = 0) {
  const now = (context?.currentTime ?? 0) - seconds;
  for (const { source, when } of scheduled.splice(0)) if (when >= now) source.stop();
  if (isBuzzing) isBuzzing = !navigator.vibrate(0);
}

function wake() {
  if (!isWanted() || !isAllowed || !("AudioContext" in globalThis)) return;
  // An ambient session mixes with the player's music on iOS instead of stopping it.
  if (!context && "audioSession" in navigator) Object(navigator.audioSession).type = "ambient";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => context?.suspend(), IDLE_MS);
  return context;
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
