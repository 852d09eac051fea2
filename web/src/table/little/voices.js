// Which of the device's voices should speak to a child.

/** Apple lists these among its real voices. Some sing or bubble, and none can be followed. */
const NOVELTY = `Albert, Bad ?News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Good ?News,
  Hysterical, Jester, Organ, Princess, Superstar, Trinoids, Whisper, Wobble, Zarvox`;
/** Apple's mechanical voices, which are better than silence. */
const MECHANICAL = "Eddy, Flo, Fred, Grand[mp]a, Junior, Kathy, Ralph, Reed, Rocko, Sandy, Shelley";

/**
 * Only a local voice will do: any other sends its text to a server.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language The page's.
 * @param {readonly string[]} deviceTags The device's languages, which tell its region.
 */
export function chooseVoice(voices, language, deviceTags) {
  const device = deviceTags.map(readTag);
  const wishes = [...device.filter((tag) => tag.language === language), ...device.slice(0, 1)];
  const regions = [...wishes, new Intl.Locale(language).maximize()].map((tag) => tag.region);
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

/** Android writes `en_US` or `eng-US-f000`, which Intl refuses whole. @param {string} tag */
function readTag(tag) {
  const [, code = "und", region] = tag.match(/^([a-z]{2,3})(?:[-_]([a-z]{2}))?(?![a-z])/i) ?? [];
  return new Intl.Locale(code, { region });
}

/** Apple translates a voice's name, but not its URI. @param {string} names @param {SpeechSynthesisVoice} voice */
const isAmong = (names, { name, voiceURI }) =>
  new RegExp(`\\b(${names.replace(/,\s+/g, "|")})\\b`).test(`${name} ${voiceURI}`);
