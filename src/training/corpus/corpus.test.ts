import { describe, expect, it } from 'vitest';
import { CASING } from '../../models/vocabulary.ts';
import { encodeCorpus } from './corpus.ts';
import { filterPairs } from './filter.ts';
import { getRow, getRowCount } from '../ragged-array.ts';

describe('encodeCorpus', () => {
  const { words, casings, pairs, text } = encodeCorpus(
    [
      { complex: 'The BBC didn’t film the Thames.', simple: 'It did not. The end.' },
      { complex: 'by the thames, the thames', simple: 'on the thames' },
    ],
    ['The cat sat. Dr. Lee\nand the dog ran.'],
  );
  const decodeRow = (rows, row) => [...getRow(rows, row)].map((id) => words[id]).join(' ');

  it('assigns ids to the special words, then by descending frequency', () => {
    expect(words.slice(0, 6)).toEqual(['<unk>', '<s>', '</s>', 'the', '.', 'thames']);
  });

  it('stores each side of a pair as one row, and splits plain text into sentences', () => {
    expect(decodeRow(pairs.source, 0)).toBe("the bbc did n't film the thames .");
    expect(decodeRow(pairs.target, 0)).toBe('it did not . the end .');
    expect(decodeRow(text, 0)).toBe('the cat sat .');
  });

  it('learns casing neither from first words nor from lower-cased text', () => {
    const getWordCasing = (word) => casings[words.indexOf(word)];
    expect(['it', 'the', 'thames', 'bbc'].map(getWordCasing)).toEqual([
      CASING.lower,
      CASING.lower,
      CASING.capitalised,
      CASING.upper,
    ]);
  });
});

describe('filterPairs', () => {
  it('drops length-mismatched, duplicate and unrelated pairs', () => {
    const good = {
      complex: 'The council purchased the old mill.',
      simple: 'The council bought the old mill.',
    };
    const { pairs, rows, dropped } = filterPairs(
      encodeCorpus([
        { complex: 'The river floods in most years when the snow melts.', simple: 'Floods.' },
        good,
        good,
        { complex: 'The mayor resigned in March.', simple: 'Owls hunt after dark.' },
      ]).pairs,
    );
    expect(rows).toEqual([1]);
    expect(getRowCount(pairs.target)).toBe(1);
    expect(dropped).toEqual({ length: 1, repeated: 1, unrelated: 1 });
  });
});
