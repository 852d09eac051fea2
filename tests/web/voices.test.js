// The choice of a voice, from lists shaped like those of real devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice } from "../../web/src/table/little/voices.js";

const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const chosen = (voices, language, ...device) => chooseVoice(voices, language, device)?.name;

test("a tag is understood however the device writes it", () => {
  const tags = {
    en: ["en", "en-US", "en_US", "EN-us", "eng-US-f000", "eng-USA", "en_US_#Latn"],
    fr: ["fra-FR-default", "fr_CA"],
    es: ["spa-MX-f00", "es-419"],
    de: ["deu-DEU"],
    ru: ["rus-RU-l01"],
  };
  for (const [language, own] of Object.entries(tags)) {
    for (const tag of Object.values(tags).flat()) {
      const expected = own.includes(tag) ? tag : undefined;
      assert.equal(chosen([voice(tag, tag)], language, "en-GB"), expected, `${tag} as ${language}`);
    }
  }
});

test("a tag that means nothing is passed over", () => {
  const odd = ["", "x", "english", "12-34", "-", "est-EE"].map((tag) => voice("Odd", tag));
  assert.equal(chosen([...odd, voice("Mónica", "es-ES")], "es", "", "C", "*"), "Mónica");
});

test("a voice that would send its text to a server is never used", () => {
  const remote = voice("Online", "en-GB", { localService: false, default: true });
  assert.equal(chosen([remote], "en", "en-GB"), undefined);
  assert.equal(chosen([remote, voice("Karen", "en-AU")], "en", "en-GB"), "Karen");
});

test("Apple's novelty voices are never used, and its mechanical ones only for want of another", () => {
  const novelties = [
    voice("Albert", "en-US", { default: true }),
    voice("Bad News", "en-US"),
    voice("Cloches", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bells" }),
  ];
  const eddy = voice("Eddy (English (US))", "en-US");
  assert.equal(chosen(novelties, "en", "en-US"), undefined);
  assert.equal(chosen([...novelties, eddy], "en", "en-US"), eddy.name);
  assert.equal(chosen([...novelties, eddy, voice("Daniel", "en-GB")], "en", "en-US"), "Daniel");
  assert.equal(chosen([voice("Alberto", "es-ES")], "es", "es-ES"), "Alberto");
});

test("the device's own region comes first, and then the language's home", () => {
  const voices = [voice("Amélie", "fr_CA", { default: true }), voice("Thomas", "fr_FR")];
  assert.equal(chosen(voices, "fr", "fr-FR"), "Thomas");
  assert.equal(chosen(voices, "fr", "fr"), "Thomas");
  assert.equal(chosen(voices, "fr", "fr-BE"), "Thomas");
  assert.equal(chosen(voices, "fr", "fr-CA", "fr-FR"), "Amélie");
  assert.equal(chosen(voices, "fr", "en-CA"), "Amélie");
  assert.equal(chosen(voices, "fr", "en-CA", "fr-FR"), "Thomas");
});

test("within a region, the device's default voice is used", () => {
  const voices = [voice("Anna", "de-DE"), voice("Markus", "de-DE", { default: true })];
  assert.equal(chosen(voices, "de", "de-DE"), "Markus");
});
