import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packRewrites } from '../testing/tiny-models.ts';
import { LanguageModel } from './language-model.ts';
import { EXACT_PHRASES, packPhraseTable, PHRASE_STEPS } from './pack-phrase-table.ts';
import { EMPTY_PHRASE, MAX_TARGET_WORDS, PhraseTable } from './phrase-table.ts';

const language = new LanguageModel(packRewrites(['a > b']).language);
const word = fc.constantFrom(3, 4, 5, 300, 70_000);
const createProbabilityArbitrary = (length) =>
  fc.array(fc.double({ min: 1e-6, max: 1, noNaN: true }), { minLength: length, maxLength: length });
const pairs = fc.uniqueArray(
  fc.record({
    source: fc.array(word, { minLength: 1, maxLength: 4 }),
    target: fc.array(word, { maxLength: 4 }),
    scores: createProbabilityArbitrary(4),
    reordering: createProbabilityArbitrary(6),
    alignment: fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 4 }).map((links) => links.flat()),
    counts: fc.record({ pair: fc.nat(100_000) }),
  }),
  { selector: ({ source, target }) => `${source}|${target}`, maxLength: 120, size: 'max' },
);

function findPair(table, { source, target }) {
  const phrase = source.reduce((prefix, next) => table.extend(prefix, next), EMPTY_PHRASE);
  const words = new Int32Array(MAX_TARGET_WORDS);
  return Array.from(
    { length: table.getPairCount(phrase) },
    (_, rank) => table.getFirstPair(phrase) + rank,
  ).find((pair) => `${words.subarray(0, table.readTarget(pair, source, 0, words))}` === `${target}`);
}

it.each([
  ['exactly', EXACT_PHRASES],
  ['within a step when quantised', PHRASE_STEPS],
])('round-trips every pair, with its scores %s', (_, steps) => {
  const property = fc.property(pairs, (inputPairs) => {
    const table = new PhraseTable(
      packPhraseTable({ pairs: inputPairs, weights: [1, 2], language }, steps),
      language,
    );
    expect([table.size, table.weights, table.extend(EMPTY_PHRASE, 6)]).toEqual([
      inputPairs.length,
      [1, 2],
      -1,
    ]);
    for (const pair of inputPairs) {
      const pairIndex = findPair(table, pair);
      const computeMaxError = (scores, read) =>
        Math.max(...scores.map((score, index) => Math.abs(read(index) - Math.log(score))));
      expect([table.getAlignment(pairIndex), table.getTrainingCount(pairIndex)]).toEqual([
        pair.alignment,
        pair.counts.pair,
      ]);
      expect(computeMaxError(pair.scores, (index) => table.getScore(pairIndex, index))).toBeLessThan(
        steps.score + 1e-5,
      );
      expect(
        computeMaxError(pair.reordering, (index) => table.getReorderingScore(pairIndex, index)),
      ).toBeLessThan(steps.reordering + 1e-5);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it('rejects a language model with a different checksum', () => {
  expect(() => new PhraseTable(packRewrites(['c > d'])['pbmt-r'], language)).toThrow(
    /another language model/,
  );
});
