import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LanguageModel } from '../../models/language-model.ts';
import { EXACT_LANGUAGE, packLanguageModel } from '../../models/pack-language-model.ts';
import { SPECIAL_WORDS } from '../../models/tables.ts';
import { trainLanguageModel } from './language-model.ts';
import { toRaggedArray } from '../ragged-array.ts';

const words = [...SPECIAL_WORDS, 'a', 'b', 'c', 'd'];
const train = (sentences, options) =>
  trainLanguageModel([toRaggedArray(sentences)], {
    vocabularySize: words.length,
    order: 4,
    maxNgrams: Infinity,
    ...options,
  });
const loadModel = (ngrams) => new LanguageModel(packLanguageModel({ words, ngrams }, EXACT_LANGUAGE));

describe('trainLanguageModel', () => {
  it('matches the analytically derived probabilities, with fixed discounts on tiny data', () => {
    const model = loadModel(
      train(
        [
          [3, 4],
          [3, 5],
        ],
        { order: 2 },
      ),
    );
    // a, b and c each follow one word and the end follows two: of 5 counts, 2.5 are shared by 6 words.
    const unigram = 0.5 / 5 + 0.5 / 6;
    const [first, second] = model.scoreWords(['a', 'b']).map((word) => 10 ** word.log10Probability);
    expect(first).toBeCloseTo(1 / 2 + 0.5 * unigram, 6);
    expect(second).toBeCloseTo(0.5 / 2 + 0.5 * unigram, 6);
  });

  it('sums to one after any context, and respects maxNgrams, at any pruning level', () => {
    const sentence = fc.array(fc.integer({ min: 3, max: 6 }), { maxLength: 8 });
    const property = fc.property(
      fc.array(sentence, { minLength: 1, maxLength: 30 }),
      sentence,
      fc.nat(150),
      (sentences, context, maxNgrams) => {
        const ngrams = train(sentences, { maxNgrams });
        expect(
          ngrams.slice(1).reduce((sum, table) => sum + table.log10Backoffs.length, 0),
        ).toBeLessThanOrEqual(maxNgrams);
        const model = loadModel(ngrams);
        const state = context.reduce(
          (before, word) => (model.score(before, word), model.state),
          model.startState,
        );
        expect([0, 2, 3, 4, 5, 6].reduce((sum, word) => sum + 10 ** model.score(state, word), 0)).toBeCloseTo(
          1,
          4,
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('prunes the least informative n-grams', () => {
    const sentences = [...Array(20).fill([3, 4]), [5, 6], [6, 3]];
    expect([...train(sentences, { order: 2, maxNgrams: 3 })[1].words]).toEqual([1, 3, 3, 4, 4, 2]);
  });

  it('scores one unknown word lower than a known word that is rarer than all of them together', () => {
    const model = loadModel(train([[3, 4], [3, 4], ...[7, 8, 9, 10, 11, 12].map((unknown) => [3, unknown])]));
    expect(model.computeLog10Probability(['a', 'zebra'])).toBeLessThan(
      model.computeLog10Probability(['a', 'b']),
    );
  });
});
