// Speaking to a little player, in the page's language.

import { computed, signal } from "@preact/signals-core";
import { player } from "../../storage/players.js";
import { settings } from "../../storage/settings.js";
import { isVisible, task } from "../../tasks.js";
import { language } from "../../words/i18n.js";
import { chooseVoice } from "./voices.js";

/** The list of voices arrives late. Asking starts the device's speech service, so it waits for need. */
const listings = signal(0, {
  watched: () => globalThis.speechSynthesis?.addEventListener("voiceschanged", noteListing),
});
const noteListing = () => void listings.value++;

/** The device's own voice for the page's language, if it has one. */
export const voice = computed(() => {
  listings.value;
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return chooseVoice(voices, language.value, navigator.languages);
});

const speaker = computed(() => {
  const isWanted = player.value.little && settings.sound.value && settings.speech.value;
  return isWanted && isVisible.value ? voice.value : undefined;
});
let lastText = "";

/** It interrupts any other sentence, but never the same one. @param {string} text */
export function speak(text) {
  if (!speaker.peek() || (speechSynthesis.speaking && text === lastText)) return;
  lastText = text;
  speechSynthesis.cancel();
  // A German voice reads "7." as "seventh".
  utter(text.replace(/(\d)\./g, "$1!"));
}

/** @param {string} text */
function utter(text) {
  const voice = speaker.peek();
  const manner = { voice, lang: voice?.lang.replaceAll("_", "-"), rate: 0.9 };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
}

// iOS speaks only once something has been said inside a tap, and a question comes after the tap.
task((signal) => {
  if (!speaker.value) return;
  for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(gesture, () => utter(""), { capture: true, once: true, signal });
  }
  signal.onabort = () => speechSynthesis.cancel();
});
