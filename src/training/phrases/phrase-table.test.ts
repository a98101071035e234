import { describe, expect, it } from 'vitest';
import { encodeCorpus } from '../corpus/corpus.ts';
import { listPhrasePairs } from './extract.ts';
import { linkCorpus } from '../alignment/links.ts';
import { trainPhraseTable } from './phrase-table.ts';
import { toRaggedArray } from '../ragged-array.ts';

function align(rows) {
  const { words, pairs } = encodeCorpus(rows.map(([complex, simple]) => ({ complex, simple })));
  return {
    words,
    corpus: linkCorpus(pairs, toRaggedArray(rows.map(([, , links]) => links.split(/[ -]/).map(Number)))),
  };
}

function train(rows, options) {
  const { words, corpus } = align(rows);
  const decodeWords = (phrase) => phrase.map((id) => words[id]).join(' ');
  const { pairs } = trainPhraseTable(corpus, { words, maxPairs: Infinity, smoothing: 'none', ...options });
  return new Map(pairs.map((pair) => [`${decodeWords(pair.source)} > ${decodeWords(pair.target)}`, pair]));
}

const SWAP = ['we purchase', 'we buy', '0-0 1-1'];
const ROWS = [SWAP, SWAP, ['purchase now', 'now purchase', '0-1 1-0'], ['buy', 'buy', '0-0']];

describe('phrasesOfPair', () => {
  it('returns the alignment-consistent spans, with and without unlinked words', () => {
    const spans = listPhrasePairs(align([['a b c', 'x y z', '0-0 2-0 1-1']]).corpus, 0);
    expect(
      spans.map(({ source, target }) => [source.start, source.end, target.start, target.end].join('')),
    ).toEqual(['0302', '0303', '1212', '1213']);
  });
});

describe('trainPhraseTable', () => {
  it('matches the four analytically derived scores and the orientations', () => {
    const table = train([...ROWS, ['buy', 'buy', '0-0']]);
    expect(table.get('purchase > buy')).toMatchObject({
      scores: [2 / 4, 2 / 4, 2 / 3, 2 / 3],
      reordering: [2.5, 0.5, 0.5, 2.5, 0.5, 0.5].map((count) => count / 3.5),
      counts: { pair: 2, source: 3, target: 4 },
    });
    expect(table.get('purchase > purchase').reordering).toEqual([0.2, 0.6, 0.2, 0.2, 0.2, 0.6]);
    expect(table.get('purchase now > now purchase').alignment).toEqual([1, 0, 0, 1]);
  });

  it('discounts a singleton pair under Good-Turing', () => {
    const rows = [...ROWS, ['a b c d', 'a b c d', '0-0 1-1 2-2 3-3']];
    expect(train(rows, { smoothing: 'good-turing' }).get('a b > a b').scores[2]).toBeLessThan(0.5);
  });

  it('keeps the identity pair of every word and the best substitution under a low maxPairs', () => {
    expect([...train(ROWS, { maxPairs: 5 }).keys()].sort()).toEqual([
      'buy > buy',
      'now > now',
      'purchase > buy',
      'purchase > purchase',
      'we > we',
    ]);
  });

  it('learns no change of a number', () => {
    const table = train([
      ['in 1990', 'in 1991', '0-0 1-1'],
      ['1990', '1990', '0-0'],
    ]);
    expect([...table.keys()].sort()).toEqual(['1990 > 1990', 'in > in']);
  });

  it('adds an identity pair for a word, even if training always changed it', () => {
    expect(train([SWAP]).has('purchase > purchase')).toBe(true);
    expect(train([SWAP]).has('purchase > buy')).toBe(true);
  });
});
