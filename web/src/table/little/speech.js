// Speaking to a little player, in the page's language.

import { computed, signal } from "@preact/signals-core";
import { task } from "../../tasks.js";
import { language } from "../../words/i18n.js";
import { chooseVoice } from "./voices.js";

/** @import { App } from "../../main.js" */

/**
 * A signal with the device's own voice for the page's language, if it has one. Asking for the
 * voices starts the device's speech service, so call this only where a voice is wanted.
 * @param {AbortSignal} until
 */
export function followVoice(until) {
  const voices = signal(globalThis.speechSynthesis?.getVoices() ?? []);
  // The list of voices arrives late.
  function listAgain() {
    voices.value = [...speechSynthesis.getVoices()];
  }
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listAgain, { signal: until });
  return computed(() => chooseVoice(voices.value, language.value, navigator.languages));
}

/**
 * The voice is the child's own switch. Until it is set, it goes by the device's sound. A player
 * with no lock has no such switch, and can read.
 * @param {import("../../python/bridge.js").Player} child
 * @param {App["settings"]} settings
 */
export const wantsVoice = (child, { sound, speech }) =>
  Boolean(child.little) && (child.voice ?? (sound.value && speech.value));

/**
 * Gives a function that speaks. It interrupts any other sentence, but never the same one.
 * @param {App} app
 * @param {import("../../game/session.js").Session} session
 */
export function startSpeech({ settings, isVisible }, { player, signal: until }) {
  const voice = followVoice(until);
  const speaker = computed(() => {
    return wantsVoice(player.value, settings) && isVisible.value ? voice.value : undefined;
  });
  let lastText = "";

  /** @param {string} text */
  function utter(text) {
    const chosen = speaker.peek();
    const manner = { voice: chosen, lang: chosen?.lang.replaceAll("_", "-"), rate: 0.9 };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  }

  // iOS speaks only once something has been said inside a tap, and a question comes after the tap.
  task((run) => {
    if (!speaker.value) return;
    for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
      addEventListener(gesture, () => utter(""), { capture: true, once: true, signal: run });
    }
    run.addEventListener("abort", () => speechSynthesis.cancel());
  }, until);

  /** @param {string} text */
  return function speak(text) {
    if (!speaker.peek() || (speechSynthesis.speaking && text === lastText)) return;
    lastText = text;
    speechSynthesis.cancel();
    // A German voice reads "7." as "seventh".
    utter(text.replace(/(\d)\./g, "$1!"));
  };
}
