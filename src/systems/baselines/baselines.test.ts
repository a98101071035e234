import fc from 'fast-check';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createFileModelSource, SHIPPED_MODEL_DIRECTORY } from '../../node/model-files.ts';
import { evaluateOutputs } from '../../metrics/evaluation.ts';
import { parseExamples } from '../../metrics/examples.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import { renderPieces } from '../../text/pieces.ts';
import { findSentences } from '../../text/sentences.ts';
import { SYSTEMS } from '../registry.ts';
import { DEFAULT_SETTINGS } from '../simplifier.ts';

const directory = new URL('../../testing/fixtures/texts/', import.meta.url);
const sentences = readdirSync(directory).flatMap((name) => {
  const text = readFileSync(new URL(name, directory), 'utf8');
  return findSentences(text).map(({ start, end }) => text.slice(start, end));
});

const compareBySource = (a, b) => a.start - b.start || a.end - b.end;

/** Undoes one change as the page does: its pieces become copies, in source order. */
function undoChange(pieces, change) {
  const copies = pieces.filter((piece) => piece.change === change).sort(compareBySource);
  return pieces.map((piece) => (piece.change === change ? { ...copies.shift(), text: undefined } : piece));
}

function expectValidCandidates(source, { candidates, chosen }, listSize = 10) {
  const scores = candidates.map(({ score }) => score);
  expect(chosen).toBe(0);
  expect(candidates.length).toBeGreaterThan(0);
  expect(candidates.length).toBeLessThanOrEqual(listSize);
  expect(new Set(candidates.map(({ text }) => text)).size).toBe(candidates.length);
  expect(scores.every(Number.isFinite)).toBe(true);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  for (const { text, pieces, changes, distance } of candidates) {
    expect(renderPieces(source, pieces)).toBe(text);
    expect(pieces.filter((piece) => piece.text !== undefined && !changes[piece.change])).toEqual([]);
    expect(changes.filter((_, change) => !pieces.some((piece) => piece.change === change))).toEqual([]);
    expect(renderPieces(source, [...changes.keys()].reduce(undoChange, pieces))).toBe(source);
    if (changes.length === 0) expect(distance).toBe(0);
  }
}

const FRAGMENTS = `The|a|an|city|large|purchased|was|is|located|in|of|and|but|which|who|he|Paris|1999|don't|'s|,|,|.|;|(|)|"|“|”|-LRB-|-RRB-|\`\`|''|**|[1]|<b>|[x](http://a.example)|#0|😀|日本|\n|\t|__proto__`;
const fuzzedText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc
    .array(fc.tuple(fc.constantFrom(...FRAGMENTS.split('|')), fc.constantFrom(' ', ' ', ' ', '')), {
      maxLength: 40,
      size: 'max',
    })
    .map((fragments) => `${fragments.flat().join('')}.`),
  // A real sentence with inserted fragments still has phrases to split and drop.
  fc
    .tuple(
      fc.constantFrom(...sentences),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...FRAGMENTS.split('|'))), { maxLength: 4 }),
    )
    .map(([sentence, fragments]) =>
      fragments
        .reduce(
          (words, [index, fragment]) => words.toSpliced(index % words.length, 0, fragment),
          sentence.split(' '),
        )
        .join(' '),
    ),
);

describe.each(['word-substitution', 'zhu', 'qg-ilp'])('the shipped %s', { timeout: 60_000 }, async (name) => {
  const system = await SYSTEMS[name].load(createFileModelSource());
  const simplify = async (text, listSize = 10) =>
    await system.simplify(text, { ...DEFAULT_SETTINGS, listSize });

  it('returns valid candidates for real documents, independent of earlier calls', async () => {
    const results = await Promise.all(sentences.map(async (sentence) => await simplify(sentence)));
    results.forEach((result, index) => expectValidCandidates(sentences[index], result));
    expect(results.filter(({ candidates }) => candidates.length === 10).length).toBeGreaterThan(
      sentences.length / 3,
    );
    expect(results[5].candidates[0].features).toHaveLength(system.featureNames.length);
    expect(
      await Promise.all(sentences.slice(0, 10).map(async (sentence) => await simplify(sentence))),
    ).toEqual(results.slice(0, 10));
  });

  it('returns valid candidates for fuzzed text', async () => {
    const checkCandidates = async (text, listSize) =>
      expectValidCandidates(text, await simplify(text, listSize), listSize);
    await fc.assert(fc.asyncProperty(fuzzedText, fc.constantFrom(1, 3, 10), checkCandidates), {
      seed: 7,
      numRuns: 200,
    });
  });

  it.each([
    ['empty text', '', 10],
    ['only markup', '<br>', 10],
    ['a long list', `He purchased ${'a large old house, '.repeat(28)}and a car.`, 100],
    [
      'many clauses',
      `He began ${'a film, which was released in the city, and he located '.repeat(11)}it.`,
      10,
    ],
    ['deep brackets', `It is ${'(a city '.repeat(35)}${')'.repeat(35)}.`, 2],
    ['1,200 words', 'They purchased a large house and '.repeat(200), 10],
    ['60,000 words', 'They purchased a large house and '.repeat(10_000), 10],
  ])('handles %s', async (_, text, listSize) =>
    expectValidCandidates(text, await simplify(text, listSize), listSize),
  );

  it.skipIf(!hasShared)('meets the minimum scores on the PWKP validation set', async () => {
    const examples = parseExamples(readFileSync(sharedPath('corpora/eval/pwkp.valid.tsv'), 'utf8'), 'pwkp');
    const topCandidates = await Promise.all(
      examples.map(async ({ source }) => (await simplify(source, 1)).candidates[0]),
    );
    const { sari, bleu, unedited } = evaluateOutputs(
      examples,
      topCandidates.map(({ text }) => text),
    );
    const splits =
      topCandidates.filter(({ changes }) => changes.some(({ kind }) => kind === 'split')).length /
      topCandidates.length;
    const minScores = {
      'word-substitution': { sari: 31, bleu: 30, edited: 0.9, splits: 0 },
      zhu: { sari: 36, bleu: 37, edited: 0.75, splits: 0.2 },
      'qg-ilp': { sari: 34, bleu: 41, edited: 0.7, splits: 0.2 },
    }[name];
    for (const [measure, value] of Object.entries({ sari, bleu, edited: 1 - unedited, splits }))
      expect(value, measure).toBeGreaterThanOrEqual(minScores[measure]);
  });
});

it('keeps the models within their budgets', () => {
  const getSizeInMegabytes = (name) => statSync(join(SHIPPED_MODEL_DIRECTORY, `${name}.bin`)).size / 1e6;
  expect(getSizeInMegabytes('zhu') + getSizeInMegabytes('qg-ilp')).toBeLessThanOrEqual(3);
  expect(getSizeInMegabytes('synonyms')).toBeLessThanOrEqual(1.5);
});
