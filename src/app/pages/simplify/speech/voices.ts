import { sort } from 'd3-array';

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default' | 'localService'>;

/** Apple's novelty and legacy voices, which sort first in its list and are hard to understand. */
const LOW_QUALITY_VOICE =
  /^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const isEnglish = (languageTag: string) => /^en(?:[-_]|$)/i.test(languageTag);
/** Android separates the subtags with underscores. */
const getRegion = (languageTag: string) => /[-_]([a-z]{2})(?:[-_]|$)/i.exec(languageTag)?.[1].toUpperCase();

/**
 * Returns the on-device English voices, best first for a reader whose locales are `languageTags`. The region decides,
 * so `hi-IN` selects `en-IN`. `default` only breaks ties, since Safari sets it on every voice. A voice without
 * `localService` is excluded, because it sends the text to a server.
 */
export function rankVoices<Item extends Voice>(
  voices: readonly Item[],
  languageTags: readonly string[],
): Item[] {
  const regions = sort(languageTags, (tag) => !isEnglish(tag)).flatMap((tag) => getRegion(tag) ?? []);
  function getRegionRank({ lang }: Voice): number {
    const index = regions.indexOf(getRegion(lang) ?? '');
    return index < 0 ? regions.length : index;
  }
  return sort(
    voices.filter(({ localService, lang }) => localService && isEnglish(lang)),
    ({ name }) => LOW_QUALITY_VOICE.test(name),
    getRegionRank,
    (voice) => !voice.default,
  );
}
