// Which of the device's voices should speak to a child.

/** Apple's joke voices, which it lists with the real ones. Some sing or bubble: none is used. */
const NOVELTY = `Albert, Bad ?News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Good ?News,
  Hysterical, Jester, Organ, Princess, Superstar, Trinoids, Whisper, Wobble, Zarvox`;
/** Apple's mechanical-sounding voices, which are used only if there is no other. */
const MECHANICAL = "Eddy, Flo, Fred, Grand[mp]a, Junior, Kathy, Ralph, Reed, Rocko, Sandy, Shelley";

/**
 * The best voice for the language, if there is one. It has to be a local voice, because any other
 * sends its text to a server.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language The page's language.
 * @param {readonly string[]} deviceTags The device's languages, which tell its region.
 */
export function chooseVoice(voices, language, deviceTags) {
  const device = deviceTags.map(readTag);
  const inThisLanguage = device.filter((tag) => tag.language === language);
  const usual = new Intl.Locale(language).maximize();
  // The regions whose accent to look for, best first: those that the device gives for this
  // language, that of the device's first language, and the language's usual one.
  const regions = [...inThisLanguage, ...device.slice(0, 1), usual].map((tag) => tag.region);
  const usable = voices
    .filter((voice) => voice.localService && readTag(voice.lang).language === language)
    .filter((voice) => !isAmong(NOVELTY, voice))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const natural = usable.filter((voice) => !isAmong(MECHANICAL, voice));
  const best = natural.length ? natural : usable;
  const nearest = regions.flatMap((region) =>
    best.filter((voice) => region && readTag(voice.lang).region === region),
  );
  return nearest.at(0) ?? best.at(0);
}

/**
 * A language tag as a Locale. Android writes tags such as `en_US` and `eng-US-f000`, which
 * `Intl.Locale` refuses, so the language and the region are picked out first.
 * @param {string} tag
 */
function readTag(tag) {
  const [, code = "und", region] = tag.match(/^([a-z]{2,3})(?:[-_]([a-z]{2}))?(?![a-z])/i) ?? [];
  return new Intl.Locale(code, { region });
}

/**
 * Whether the voice is one of those named. Its URI is searched too, because Apple translates a
 * voice's name but not its URI.
 * @param {string} names
 * @param {SpeechSynthesisVoice} voice
 */
const isAmong = (names, { name, voiceURI }) =>
  new RegExp(`\\b(${names.replace(/,\s+/g, "|")})\\b`).test(`${name} ${voiceURI}`);
