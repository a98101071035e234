import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LanguageModel } from '../models/language-model.ts';
import { EXACT_LANGUAGE, packLanguageModel } from '../models/pack-language-model.ts';
import { TINY_ARPA } from '../testing/tiny-models.ts';
import { readArpa } from '../training/formats/arpa.ts';
import { WordList } from '../training/formats/word-list.ts';
import { Decoder, DEFAULT_SEARCH } from './decoder.ts';
import { OptionTable } from './options.ts';
import { rerank } from './rerank.ts';

const wordList = new WordList();
const ngrams = readArpa(TINY_ARPA, wordList);
const language = new LanguageModel(packLanguageModel({ words: wordList.words, ngrams }, EXACT_LANGUAGE));
const decoder = new Decoder(language);
const [THE, CAT, DOG] = ['the', 'cat', 'dog'].map((word) => wordList.getId(word));

const createNumberArbitrary = (length, min, max) =>
  fc.array(
    fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100),
    { minLength: length, maxLength: length },
  );
const rewrite = fc.record({
  // The last id is past the vocabulary.
  words: fc.array(fc.integer({ min: THE, max: wordList.words.length }), { maxLength: 3 }),
  features: createNumberArbitrary(2, -3, 0),
  reordering: createNumberArbitrary(6, -3, 0),
});
const problems = fc
  .record({
    singles: fc.array(rewrite, { minLength: 1, maxLength: 6, size: 'max' }),
    others: fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 3 }), rewrite), {
      maxLength: 7,
      size: 'max',
    }),
    walls: fc.array(
      fc.nat(7).map((value) => value === 0),
      { maxLength: 6, size: 'max' },
    ),
    weights: createNumberArbitrary(12, -0.5, 1),
    distortionLimit: fc.nat(6),
    count: fc.constantFrom(1, 3, 10, 100),
  })
  .map(({ singles, others, ...rest }) => {
    const options = [...singles.map((single, start) => [start, 1, single]), ...others]
      .map(([start, size, option]) => ({ start, end: start + size, ...option }))
      .filter(({ end }) => end <= singles.length);
    return { length: singles.length, options, ...rest };
  });

function buildOptionTable({ length, options, walls }) {
  const table = new OptionTable(['first', 'second'], { reorders: true });
  table.reset(length, walls);
  options.forEach(({ start, end, words, features, reordering }, tag) =>
    table.add(start, end, words, features, tag, reordering),
  );
  return table;
}

/** The best score of each output, from every derivation, with none of the decoder's code. */
function enumerateBestScores({ length, options, walls, weights, distortionLimit }) {
  const best = new Map();
  const visit = (covered, previous, words, score) => {
    const gap = covered.indexOf(false);
    if (gap < 0) {
      const log10 = language.computeLog10Probability(words.map((id) => wordList.words[id] ?? 'zebra'));
      const total = score + weights[0] * Math.LN10 * log10 - weights[1] * words.length;
      return best.set(words.join(), Math.max(total, best.get(words.join()) ?? -Infinity));
    }
    for (const option of options) {
      const { start, end, features, reordering } = option;
      const jump = Math.abs(start - (previous?.end ?? 0));
      if (covered.slice(start, end).includes(true) || jump > distortionLimit) continue;
      if (start > gap && (end - gap > distortionLimit || walls.slice(gap + 1, end).includes(true))) continue;
      const orientation = jump === 0 ? 0 : end === previous?.start ? 1 : 2;
      const gain =
        weights[2] -
        weights[3] * jump +
        weights[4 + orientation] * reordering[orientation] +
        weights[7 + orientation] * (previous?.reordering[3 + orientation] ?? 0) +
        weights[10] * features[0] +
        weights[11] * features[1];
      visit([...covered].fill(true, start, end), option, [...words, ...option.words], score + gain);
    }
  };
  visit(new Array(length).fill(false), undefined, [], 0);
  return best;
}

function buildMonotoneTable(length, options) {
  const table = new OptionTable(['cost']);
  table.reset(length);
  options.forEach(([start, end, words, cost], tag) => table.add(start, end, words, [cost], tag));
  return table;
}
const COST_ONLY = [0, 0, 0, -1];

describe('on small random models', () => {
  it('lists the same distinct outputs as brute force when it does not prune', () => {
    const property = fc.property(problems, (problem) => {
      const { weights, count, distortionLimit } = problem;
      const search = { beam: Infinity, threshold: Infinity, margin: Infinity, distortionLimit };
      const derivations = decoder.decode(buildOptionTable(problem), weights, count, search);
      const best = enumerateBestScores(problem);
      const scores = [...best.values()].sort((a, b) => b - a).slice(0, count);
      expect(derivations.map(({ score }) => score)).toEqual(scores.map((score) => expect.closeTo(score, 5)));
      expect(new Set(derivations.map(({ words }) => words.join())).size).toBe(derivations.length);
      for (const { words, score } of derivations) expect(score).toBeCloseTo(best.get(words.join()), 5);
    });
    fc.assert(property, { seed: 2012, numRuns: 400 });
  });

  it('finds an output that covers each token once, under maximal pruning', () => {
    const property = fc.property(problems, (problem) => {
      const search = { beam: 1, threshold: 0, margin: Infinity, distortionLimit: problem.distortionLimit };
      const [{ steps }] = decoder.decode(buildOptionTable(problem), problem.weights, 1, search);
      const sorted = steps.map(({ tag }) => problem.options[tag]).sort((a, b) => a.start - b.start);
      expect([...sorted.map(({ start }) => start), problem.length]).toEqual([
        0,
        ...sorted.map(({ end }) => end),
      ]);
    });
    fc.assert(property, { seed: 2012, numRuns: 400 });
  });
});

describe('without reordering', () => {
  const optionTable = buildMonotoneTable(2, [
    [0, 1, [THE], 0],
    [1, 2, [CAT], 1],
    [0, 2, [THE, CAT], 0.5],
    [1, 2, [DOG], 20],
  ]);

  it('reports the best derivation of each output, with its features and steps', () => {
    expect(decoder.decode(optionTable, COST_ONLY, 1)).toEqual([
      {
        score: -0.5,
        features: [expect.closeTo(Math.LN10 * (-0.25 - 0.125 - 0.0625 - 0.625)), -2, 1, 0.5],
        words: [THE, CAT],
        steps: [{ start: 0, end: 2, tag: 2, words: [THE, CAT] }],
      },
    ]);
  });

  it('widens the beam when pruning leaves too few outputs', () => {
    expect(decoder.decode(optionTable, COST_ONLY, 10).map(({ score }) => score)).toEqual([-0.5, -20]);
  });

  it('lists only what is within the margin', () => {
    const decodeWithMargin = (margin) =>
      decoder.decode(optionTable, COST_ONLY, 10, { ...DEFAULT_SEARCH, threshold: Infinity, margin });
    expect([decodeWithMargin(19).length, decodeWithMargin(20).length]).toEqual([1, 2]);
  });

  it('returns no derivation when a token has no option, and the empty output for no tokens', () => {
    expect(decoder.decode(buildMonotoneTable(2, [[0, 1, [THE], 0]]), COST_ONLY, 10)).toEqual([]);
    expect(decoder.decode(buildMonotoneTable(0, []), COST_ONLY, 10)).toMatchObject([
      { words: [], steps: [] },
    ]);
  });

  it('accepts a span of any length', () => {
    const table = buildMonotoneTable(41, [
      [0, 40, [THE], 0],
      [40, 41, [CAT], 0],
    ]);
    expect(decoder.decode(table, COST_ONLY, 10)).toMatchObject([{ words: [THE, CAT] }]);
  });

  it('rejects a weight count that differs from the feature count', () => {
    expect(() => decoder.decode(optionTable, [1], 10)).toThrow('weightCount=1, featureCount=4');
  });
});

it('fills the list for a sentence of 20,000 tokens', () => {
  const options = Array.from({ length: 40_000 }, (_, index) => {
    return {
      start: index >> 1,
      end: (index >> 1) + 1,
      words: [index % 2 ? CAT : DOG],
      features: [-(index % 7), 0],
    };
  });
  const derivations = decoder.decode(
    buildOptionTable({ length: 20_000, options }),
    new Array(12).fill(0.5),
    10,
  );
  expect(derivations.map(({ words }) => words.length)).toEqual(new Array(10).fill(20_000));
});

it('selects the output with the largest edit distance, and breaks ties by score', () => {
  const outputs = ['a b c', 'a x', 'y z c', 'a b'].map((text) => text.split(' '));
  expect(rerank(['a', 'b', 'c'], outputs)).toEqual({ distances: [0, 2, 2, 1], chosen: 1 });
});

it('gives the same derivations with cached option scores, across sequences and weights', () => {
  const decodeAll = (hasStableTags) => {
    const table = new OptionTable(['cost'], { hasStableTags });
    const tableDecoder = new Decoder(language);
    return [
      [CAT, DOG],
      [DOG, CAT],
      [CAT, DOG],
    ].map((words, run) => {
      table.reset(words.length);
      words.forEach((word, start) => {
        table.add(start, start + 1, [word], [-word], word);
        table.add(start, start + 1, [THE], [-start], -1);
      });
      return tableDecoder.decode(table, [1, 0, 0, run < 2 ? 1 : -1], 2);
    });
  };
  expect(decodeAll(true)).toEqual(decodeAll(false));
});
