import { describe, expect, it } from 'vitest';
import { rankVoices } from './voices.ts';

const createVoice = (name, lang, overrides = {}) => ({
  name,
  lang,
  localService: true,
  default: false,
  ...overrides,
});

/** Safari sets `default` on every voice. */
const SAFARI_VOICES = [
  ['Albert', 'en-US'],
  ['Amélie', 'fr-CA'],
  ['Eddy (English (UK))', 'en-GB'],
  ['Karen', 'en-AU'],
  ['Daniel', 'en-GB'],
  ['Rishi', 'en-IN'],
  ['Samantha', 'en-US'],
].map(([name, lang]) => createVoice(name, lang, { default: true }));

describe('rankVoices', () => {
  it.each([
    [['en-GB'], 'Daniel'],
    [['en-us'], 'Samantha'],
    [['hi-IN'], 'Rishi'],
    [['pl-PL', 'en-GB', 'en-US'], 'Daniel'],
    [['es-US', 'en-GB'], 'Daniel'],
    [['zh-Hans-US'], 'Samantha'],
    [['fr'], 'Karen'],
  ])('selects by the locales %j when every voice is the default', (languageTags, expectedName) => {
    expect(rankVoices(SAFARI_VOICES, languageTags)[0].name).toBe(expectedName);
  });

  it('reads the underscores of Android, and breaks a tie with the default', () => {
    const voices = [
      createVoice('a', 'en_US'),
      createVoice('b', 'en_GB'),
      createVoice('c', 'en_GB', { default: true }),
    ];
    expect(rankVoices(voices, ['en-GB']).map(({ name }) => name)).toEqual(['c', 'b', 'a']);
  });

  it('excludes online voices and other languages', () => {
    const voices = [createVoice('online', 'en-GB', { localService: false }), createVoice('Welsh', 'cy-GB')];
    expect(rankVoices(voices, ['en-GB'])).toEqual([]);
  });
});
