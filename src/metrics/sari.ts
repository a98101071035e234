import type { Metric, TokenizedExample } from './metric.ts';
import { countNgrams, NgramTable } from './ngrams.ts';

/** Each from 0 to 100; `sari` is the mean of the other three. */
export interface Sari {
  sari: number;
  add: number;
  keep: number;
  delete: number;
}

const MAX_ORDER = 4;

// Statistics: for each operation and order, the n-grams on which output and references agree, and how many
// the two select in total. F1 is 2 × agreement / total.
const [ADD, KEEP, DELETE] = [0, 1, 2];
const getAgreementIndex = (operation: number, order: number) => 2 * (operation * MAX_ORDER + order - 1);
const getTotalIndex = (operation: number, order: number) => getAgreementIndex(operation, order) + 1;
const STATISTICS_SIZE = 3 * MAX_ORDER * 2;

function computeMeanF1(totals: ArrayLike<number>, operation: number): number {
  let sum = 0;
  for (let order = 1; order <= MAX_ORDER; order++) {
    const agreement = totals[getAgreementIndex(operation, order)];
    if (agreement > 0) sum += (2 * agreement) / totals[getTotalIndex(operation, order)];
  }
  return (100 * sum) / MAX_ORDER;
}

function computeSari(totals: ArrayLike<number>): Sari {
  const parts = {
    add: computeMeanF1(totals, ADD),
    keep: computeMeanF1(totals, KEEP),
    delete: computeMeanF1(totals, DELETE),
  };
  return { sari: (parts.add + parts.keep + parts.delete) / 3, ...parts };
}

function prepareExample({ source, references }: TokenizedExample): (output: readonly string[]) => number[] {
  // The source goes in first, so ids from `firstAdded` on are n-grams that only references have.
  const table = new NgramTable(MAX_ORDER);
  const sourceCounts = table.countOccurrences(table.add(source));
  const firstAdded = table.size;
  const referenceCounts = table.countOccurrences(references.flatMap((reference) => table.add(reference)));

  // Keep and delete counts are scaled: each reference has weight 1, and the output has weight `referenceCount`.
  const referenceCount = references.length;
  const referenceStatistics = new Array<number>(STATISTICS_SIZE).fill(0);
  for (let id = 1; id < table.size; id++) {
    if (id >= firstAdded) referenceStatistics[getTotalIndex(ADD, table.orders[id])]++;
    else
      referenceStatistics[getTotalIndex(KEEP, table.orders[id])] += Math.min(
        sourceCounts[id] * referenceCount,
        referenceCounts[id],
      );
  }

  return (output) => {
    const values = referenceStatistics.slice();
    const distinct = new NgramTable(MAX_ORDER);
    distinct.add(output);
    for (let id = 1; id < distinct.size; id++) values[getTotalIndex(ADD, distinct.orders[id])]++;

    const outputCounts = table.countOccurrences(table.find(output));
    for (let id = 1; id < table.size; id++) {
      if (outputCounts[id] === 0) continue;
      const order = table.orders[id];
      if (id >= firstAdded) {
        values[getAgreementIndex(ADD, order)]++;
      } else {
        const kept = Math.min(sourceCounts[id], outputCounts[id]) * referenceCount;
        values[getTotalIndex(ADD, order)]--;
        values[getTotalIndex(KEEP, order)] += kept;
        values[getAgreementIndex(KEEP, order)] += Math.min(kept, referenceCounts[id]);
      }
    }

    // Whatever is not kept is deleted, and both sides delete what neither keeps.
    for (let order = 1; order <= MAX_ORDER; order++) {
      const sourceTotal = countNgrams(source.length, order) * referenceCount;
      values[getTotalIndex(DELETE, order)] = 2 * sourceTotal - values[getTotalIndex(KEEP, order)];
      values[getAgreementIndex(DELETE, order)] =
        sourceTotal - values[getTotalIndex(KEEP, order)] + values[getAgreementIndex(KEEP, order)];
    }
    return values;
  };
}

/** Corpus SARI (Xu et al. 2016) as EASSE computes it: F1 for all three operations, averaged over orders. */
export function prepareSari(examples: readonly TokenizedExample[]): Metric<Sari> {
  const prepared = examples.map(prepareExample);
  return {
    size: STATISTICS_SIZE,
    computeStatistics: (index, output) => prepared[index](output),
    score: computeSari,
  };
}
