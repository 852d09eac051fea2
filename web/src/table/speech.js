// Saying the cards aloud, in the page's language.

import { settings } from "../storage/settings.js";
import { language } from "../words/i18n.js";

/** Any other voice would send its text to a server. The list arrives late, and may be empty. */
export function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language.value,
  );
  return voices.find((voice) => voice.default) ?? voices.at(0);
}

/** @param {string} text */
export function speak(text) {
  const voice = settings.sound.value && settings.speech.value && localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}
