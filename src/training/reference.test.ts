import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { SPECIAL_WORDS } from '../models/tables.ts';
import { hasShared, sharedPath } from '../testing/shared.ts';
import { alignCorpus } from './alignment/align.ts';
import { countPhrases, RECORD_SIZE } from './phrases/count-phrases.ts';
import { listPhrasePairs } from './phrases/extract.ts';
import { trainLanguageModel } from './language-model/language-model.ts';
import { linkCorpus } from './alignment/links.ts';
import { getRow, toRaggedArray } from './ragged-array.ts';
import { createPhraseScorer } from './phrases/score-phrases.ts';
import { growDiagFinalAnd } from './alignment/symmetrise.ts';

function readLines(name) {
  const bytes = readFileSync(sharedPath(`reference/moses/${name}`));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n').slice(0, -1);
}
const parseNumbers = (text) => text.split(/[ -]/).filter(Boolean).map(Number);
const readLinks = (name) => readLines(`aligned.${name}`).map(parseNumbers);
const formatLinks = (list) =>
  Array.from({ length: list.length / 2 }, (_, index) => `${list[2 * index]}-${list[2 * index + 1]}`);
const getMaxDifference = (actual, expected) =>
  Math.max(...actual.map((value, index) => Math.abs(value - expected[index])));

function encodeFiles(...names) {
  const ids = new Map(SPECIAL_WORDS.map((word, id) => [word, id]));
  const getId = (word) => ids.get(word) ?? ids.set(word, ids.size).size - 1;
  const sides = names.map((name) =>
    toRaggedArray(readLines(name).map((line) => line.split(' ').filter(Boolean).map(getId))),
  );
  const words = [...ids.keys()];
  const decodeWords = (phrase) => Array.from(phrase, (id) => words[id]).join(' ');
  return { sides, vocabularySize: words.length, decodeWords };
}

/** Computes the Dice coefficient of two sets of links. */
function computeDiceCoefficient(actual, expected) {
  let [common, all] = [0, 0];
  expected.forEach((list, pair) => {
    const [first, second] = [formatLinks(actual(pair)), formatLinks(list)];
    common += first.filter((link) => second.includes(link)).length;
    all += first.length + second.length;
  });
  return (2 * common) / all;
}

describe.skipIf(!hasShared)('against Moses and KenLM', () => {
  let corpus, aligned, decodeWords, table;
  const readTable = (name) =>
    readLines(name).map((line) => {
      const [source, target, scores] = line.split(' ||| ');
      return { key: `${source} ||| ${target}`, scores: scores.split(' ').map(Number) };
    });

  beforeAll(() => {
    const encoded = encodeFiles('corpus.complex', 'corpus.simple');
    decodeWords = encoded.decodeWords;
    corpus = { source: encoded.sides[0], target: encoded.sides[1], vocabularySize: encoded.vocabularySize };
    aligned = linkCorpus(corpus, toRaggedArray(readLinks('grow-diag-final-and')));
    const counts = countPhrases(aligned);
    const score = createPhraseScorer(aligned, counts, 'none');
    const pairs = Array.from({ length: counts.total }, (_, row) => score(row * RECORD_SIZE));
    table = new Map(
      pairs.map((pair) => [`${decodeWords(pair.source)} ||| ${decodeWords(pair.target)}`, pair]),
    );
  });

  /** Returns the phrase pairs whose two most frequent link patterns have equal counts. */
  function findTiedPairs(keys) {
    const patterns = new Map(keys.map((key) => [key, new Map()]));
    readLinks('grow-diag-final-and').forEach((list, pair) => {
      for (const { source, target } of listPhrasePairs(aligned, pair)) {
        const words = (side, { start, end }) => decodeWords(getRow(side, pair).subarray(start, end));
        const seen = patterns.get(`${words(corpus.source, source)} ||| ${words(corpus.target, target)}`);
        if (!seen) continue;
        const isInside = (index) =>
          list[index - (index % 2)] >= source.start && list[index - (index % 2)] < source.end;
        const pattern = list
          .flatMap((end, index) => (isInside(index) ? [end - (index % 2 ? target : source).start] : []))
          .join();
        seen.set(pattern, (seen.get(pattern) ?? 0) + 1);
      }
    });
    return keys.filter((key) => {
      const [maxCount, next] = [...patterns.get(key).values()].sort((a, b) => b - a);
      return maxCount === next;
    });
  }

  it('extracts the same phrase pairs, with the same scores but where alignments tie', () => {
    const expected = readTable('phrase-table.gz');
    expect(expected.filter(({ key }) => !table.has(key))).toEqual([]);
    expect(table.size).toBe(expected.length);
    const differing = expected.filter(
      ({ key, scores }) => getMaxDifference(table.get(key).scores, scores) > 1e-4,
    );
    const keys = differing.map(({ key }) => key);
    expect(keys).toHaveLength(112);
    expect(findTiedPairs(keys)).toEqual(keys);
    for (const { key, scores } of differing) {
      const actual = table.get(key).scores;
      expect(getMaxDifference([actual[0], actual[2]], [scores[0], scores[2]])).toBeLessThan(1e-4);
    }
  });

  it('gives the same reordering scores', () => {
    const expected = readTable('reordering-table.gz');
    expect(expected).toHaveLength(table.size);
    expect(
      expected.filter(({ key, scores }) => getMaxDifference(table.get(key).reordering, scores) > 1e-5),
    ).toEqual([]);
  });

  it('gives the same n-grams, probabilities and back-offs as lmplz', () => {
    const { sides, vocabularySize, decodeWords } = encodeFiles('corpus.simple');
    const actual = new Map();
    trainLanguageModel(sides, { vocabularySize, order: 4, maxNgrams: Infinity }).forEach((ngrams, level) =>
      ngrams.log10Probabilities.forEach((probability, row) => {
        const words = ngrams.words.subarray(row * (level + 1), (row + 1) * (level + 1));
        actual.set(decodeWords(words), [probability, ngrams.log10Backoffs[row]]);
      }),
    );
    const expected = readLines('lm.arpa.gz')
      .filter((line) => line.includes('\t'))
      .map((line) => line.split('\t'));
    expect(actual.size).toBe(expected.length);
    const differences = expected.map(([probability, words, backoff = 0]) =>
      getMaxDifference(actual.get(words), [+probability, +backoff]),
    );
    expect(differences.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4);
  });

  it('symmetrises as atools does', () => {
    const [forward, reverse] = [readLinks('forward'), readLinks('reverse')];
    const actual = (pair) => growDiagFinalAnd(forward[pair], reverse[pair]);
    expect(computeDiceCoefficient(actual, readLinks('grow-diag-final-and'))).toBe(1);
  });

  it('finds most of the links that fast_align finds', () => {
    const { symmetric } = alignCorpus(corpus);
    expect(
      computeDiceCoefficient((pair) => getRow(symmetric, pair), readLinks('grow-diag-final-and')),
    ).toBeGreaterThan(0.8);
  });
});
