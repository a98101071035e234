import type { Metric, TokenizedExample } from './metric.ts';
import { countNgrams, ReferenceNgrams } from './ngrams.ts';

const MAX_ORDER = 4;

// Statistics: matched n-grams by order, all n-grams by order, and the length of the closest reference.
const TOTALS = MAX_ORDER;
const REFERENCE_LENGTH = 2 * MAX_ORDER;
const STATISTICS_SIZE = REFERENCE_LENGTH + 1;

function computeBleu(totals: ArrayLike<number>): number {
  if (totals[0] === 0 || totals[TOTALS + MAX_ORDER - 1] === 0) return 0;
  let logPrecisions = 0;
  let smoothed = 1;
  for (let orderIndex = 0; orderIndex < MAX_ORDER; orderIndex++) {
    // The first order without a match counts half a match, the next a quarter.
    logPrecisions += Math.log((totals[orderIndex] || (smoothed /= 2)) / totals[TOTALS + orderIndex]);
  }
  const logBrevity = Math.min(0, 1 - totals[REFERENCE_LENGTH] / totals[TOTALS]);
  return 100 * Math.exp(logBrevity + logPrecisions / MAX_ORDER);
}

/** Corpus BLEU (Papineni et al. 2002) from 0 to 100, with the defaults of sacreBLEU. */
export function prepareBleu(examples: readonly TokenizedExample[]): Metric {
  const prepared = examples.map(({ references }) => ({
    ngrams: new ReferenceNgrams(references, MAX_ORDER),
    lengths: references.map(({ length }) => length).sort((a, b) => a - b),
  }));
  const computeStatistics = (index: number, output: readonly string[]) => {
    const { ngrams, lengths } = prepared[index];
    const values = new Array<number>(STATISTICS_SIZE).fill(0);
    for (const id of ngrams.findMatches(output)) values[ngrams.table.orders[id] - 1]++;
    for (let orderIndex = 0; orderIndex < MAX_ORDER; orderIndex++)
      values[TOTALS + orderIndex] = countNgrams(output.length, orderIndex + 1);
    const getLengthDifference = (length: number) => Math.abs(length - output.length);
    values[REFERENCE_LENGTH] = lengths.reduce((best, length) =>
      getLengthDifference(length) < getLengthDifference(best) ? length : best,
    );
    return values;
  };
  return { size: STATISTICS_SIZE, computeStatistics, score: computeBleu };
}
