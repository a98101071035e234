import { prepareBleu } from './bleu.ts';
import { computeWordDistance } from './edit-distance.ts';
import { tokenizeExample, type Example } from './examples.ts';
import type { Metric } from './metric.ts';
import { prepareNist } from './nist.ts';
import { computeReadingCounts, computeMeanSentenceLength, computeReadingGrade } from './readability.ts';
import { prepareSari } from './sari.ts';
import { computeBootstrapIntervals } from './statistics/bootstrap.ts';
import type { Estimate } from './statistics/summary.ts';
import { tokenize13a } from './tokens-13a.ts';

type TextMeasure = 'sentences' | 'sentenceLength' | 'tokenLength' | 'editDistance' | 'unedited' | 'grade';
type ReferenceMeasure = 'bleu' | 'nist' | 'sari';
export type Measure = TextMeasure | ReferenceMeasure;
export type Measures = Partial<Record<Measure, Estimate>>;

const isWord = (token: string) => /[\p{L}\p{N}]/u.test(token);

function computeTextStatistics(
  source: readonly string[],
  output: string,
  tokens: readonly string[],
): number[] {
  const { sentences, words, syllables } = computeReadingCounts(output);
  const distance = computeWordDistance(source, tokens);
  const wordTokens = tokens.filter(isWord);
  return [
    1,
    sentences,
    words,
    syllables,
    wordTokens.length,
    wordTokens.join('').length,
    distance,
    distance ? 0 : 1,
  ];
}

const TEXT_SIZE = computeTextStatistics([], '', []).length;

function scoreText(totals: Float64Array): Record<TextMeasure, number> {
  const [outputs, sentences, words, syllables, tokens, characters, distance, unedited] = totals;
  const counts = { sentences, words, syllables };
  return {
    sentences: sentences / outputs,
    sentenceLength: computeMeanSentenceLength(counts),
    tokenLength: characters / (tokens || 1),
    editDistance: distance / outputs,
    unedited: unedited / outputs,
    grade: computeReadingGrade(counts),
  };
}

function prepareReferenceMetrics(examples: readonly Example[]): [ReferenceMeasure, Metric][] {
  const tokenized = examples.map(tokenizeExample);
  const sari = prepareSari(tokenized);
  return [
    ['bleu', prepareBleu(tokenized)],
    ['nist', prepareNist(tokenized)],
    ['sari', { ...sari, score: (totals) => sari.score(totals).sari }],
  ];
}

/**
 * Returns a function that computes the measures, with bootstrap intervals, from one output per example. BLEU, NIST and
 * SARI are omitted if `examples` have no references.
 */
export function prepareMeasures(examples: readonly Example[]) {
  const sources = examples.map(({ source }) => tokenize13a(source));
  const metrics = examples[0].references.length > 0 ? prepareReferenceMetrics(examples) : [];

  function score(totals: Float64Array): Record<string, number> {
    let end = TEXT_SIZE;
    const scores = metrics.map(([name, { size, score }]) => [
      name,
      score(totals.subarray(end, (end += size))),
    ]);
    return { ...scoreText(totals), ...Object.fromEntries(scores) };
  }

  return (outputs: readonly string[], random: () => number): Measures => {
    const rows = outputs.map((output, index) => {
      const tokens = tokenize13a(output);
      const matches = metrics.flatMap(([, metric]) => metric.computeStatistics(index, tokens));
      return Float64Array.from([...computeTextStatistics(sources[index], output, tokens), ...matches]);
    });
    return computeBootstrapIntervals(rows, score, random);
  };
}
