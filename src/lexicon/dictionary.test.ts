import { expect, it } from 'vitest';
import { tokenize } from '../text/tokens.ts';
import { Dictionary, packDictionary } from './dictionary.ts';
import { parseSense } from './sense.ts';

const dictionary = new Dictionary(
  packDictionary([
    '1 fund/n B2: money kept for a purpose',
    '2 fund/v B2: give money for = pay for',
    '1 funding/n B2: money given for a purpose = money',
    '1 comply/v C1: obey',
    '1 comply/v with C1: do what is asked by = follow',
    '1 oedema|edema/n C2 med: swelling caused by fluid',
    '1 GP/n B2 med: family doctor',
  ]),
);

const findSenseIds = (text) =>
  dictionary.findEntries(tokenize(text)).map(({ senses }) => senses.map(({ id }) => id).join(' '));

it.each([
  ['Funds', ['fund#1 fund#2']],
  ['funded', ['fund#2']],
  ['funding', ['funding#1 fund#2']],
  ['she complied with it', ['comply with#1', 'comply#1']],
  ['edema and oedema', ['oedema#1', 'oedema#1']],
  ['GPs use gps', ['GP#1']],
])('finds the senses that the forms in %j allow', (text, expected) => {
  expect(findSenseIds(text)).toEqual(expected);
});

it('parses the marks, object position and frames of replacements', () => {
  expect(parseSense('2 notify/v B2 law: tell officially = !let _ know {that of} | ~warn')).toMatchObject({
    id: 'notify#2',
    domain: 'law',
    replacements: [
      {
        id: 'v:let _ know',
        words: ['let', 'know'],
        objectIndex: 1,
        equivalence: 'reliable',
        frames: ['that', 'of'],
      },
      { id: 'v:warn', equivalence: 'approximate', frames: [] },
    ],
  });
});

it('explains the rare parts of a hyphenated word that has no entry', () => {
  const [{ senses }] = dictionary.findEntries(tokenize('an oedema-related pain'));
  expect(senses.map(({ gloss }) => gloss)).toEqual(['oedema: swelling caused by fluid']);
  expect(findSenseIds('a fund-related pain')).toEqual([]);
});
