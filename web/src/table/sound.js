// Soft synthesised sounds, and a little vibration to go with them.

import { settings } from "../storage/settings.js";

/** Notes in hertz, the seconds between them, and a pattern of buzzes. */
const TUNES = {
  you: { notes: [659], step: 0.1, buzz: [] },
  computer: { notes: [392], step: 0.1, buzz: [] },
  tie: { notes: [147, 147, 220], step: 0.11, buzz: [20, 70, 20, 70, 40] },
  warWon: { notes: [523, 659, 784], step: 0.09, buzz: [30] },
  warLost: { notes: [440, 349], step: 0.14, buzz: [15] },
  win: { notes: [523, 659, 784, 1047, 784, 1047], step: 0.13, buzz: [30, 60, 30, 60, 90] },
  loss: { notes: [440, 392, 349, 523], step: 0.2, buzz: [] },
};

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
let hasBeenTouched = false;

/** Browsers allow sound only after a gesture, and so do we. */
export function listenForGestures() {
  const wake = () => {
    hasBeenTouched = navigator.userActivation?.hasBeenActive ?? true;
    if (!hasBeenTouched || !settings.sound || !("AudioContext" in globalThis)) return;
    if (context) return void (context.state === "running" || context.resume());
    // An ambient session mixes with the player's music on iOS instead of stopping it.
    if ("audioSession" in navigator)
      Object.assign(Object(navigator.audioSession), { type: "ambient" });
    context = new AudioContext();
  };
  for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, wake);
}

/** @param {keyof typeof TUNES} name @param {number} [semitones] Chained wars climb. */
export function playTune(name, semitones = 0) {
  const { notes, step, buzz } = TUNES[name];
  if (buzz.length && settings.haptics && hasBeenTouched) navigator.vibrate?.(buzz);
  const audio = audible();
  if (!audio) return;
  for (const [index, note] of notes.entries()) {
    const frequency = note * 2 ** (semitones / 12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    sound(audio, tone, tone, index * step, step * 2.5, notes.length > 1 ? 0.11 : 0.035);
  }
}

/** The brush of a card over felt. */
export function playSwish() {
  const audio = audible();
  if (!audio) return;
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1900, Q: 0.8 });
  sound(audio, source, source.connect(filter), 0, 0.11, 0.06);
}

const audible = () => (settings.sound && context?.state === "running" ? context : undefined);

/**
 * @param {AudioContext} audio @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} delay @param {number} length @param {number} volume
 */
function sound(audio, source, output, delay, length, volume) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.012);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}
