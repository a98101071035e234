import { expect, it } from 'vitest';
import {
  computeReadingCounts,
  computeMeanSentenceLength,
  computeReadingGrade,
  sumCounts,
} from './readability.ts';
import { countSyllables } from './syllables.ts';

it.each([
  [1, "the make walked makes league friend don't eye"],
  [2, 'table wanted boxes lately lifetime being people nation create didn’t rhythm café Mr. mg 7 NASA 7th'],
  [3, 'area idea video medium actual earlier hereafter management FBI 2000 3.5 well-meaning'],
  [4, 'society initiate 1905 1900 COVID-19'],
  [5, '1999 2025 approximately'],
  [6, '125 1,200 responsibility'],
])('counts %i syllables in each of: %s', (count, words) => {
  expect(words.split(' ').filter((word) => countSyllables(word) !== count)).toEqual([]);
});

it('counts neither punctuation nor links as words, and a contraction as one', () => {
  expect(computeReadingCounts('“Well, I didn’t go!” See https://example.org/area (today).\n\n???')).toEqual({
    sentences: 2,
    words: 6,
    syllables: 8,
  });
});

it('grades a text from the summed counts of its sentences', () => {
  const sentences = ['The tenant must vacate the area.', 'Payment is due today.'];
  const counts = sumCounts(sentences.map(computeReadingCounts));
  expect(counts).toEqual(computeReadingCounts(sentences.join(' ')));
  expect(computeMeanSentenceLength(counts)).toBe(5);
  expect(computeReadingGrade(counts)).toBeCloseTo(0.39 * 5 + 11.8 * 1.6 - 15.59);
});

it.each(['', 'Go.'])('gives %j grade 0', (text) => {
  expect(computeReadingGrade(computeReadingCounts(text))).toBe(0);
});
