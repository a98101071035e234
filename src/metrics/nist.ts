import type { Metric, TokenizedExample } from './metric.ts';
import { EMPTY, countNgrams, NgramTable, ReferenceNgrams } from './ngrams.ts';

const MAX_ORDER = 5;

// Statistics: bits of information matched by order, all n-grams by order, and the mean reference length.
const TOTALS = MAX_ORDER;
const REFERENCE_LENGTH = 2 * MAX_ORDER;
const STATISTICS_SIZE = REFERENCE_LENGTH + 1;

/** Halves the score of output that is two thirds as long as the references. */
const BREVITY = Math.log(0.5) / Math.log(2 / 3) ** 2;

function computeNist(totals: ArrayLike<number>): number {
  let bits = 0;
  for (let orderIndex = 0; orderIndex < MAX_ORDER; orderIndex++)
    bits += totals[orderIndex] / Math.max(1, totals[TOTALS + orderIndex]);
  if (bits === 0) return 0;
  const ratio = Math.min(1, totals[TOTALS] / totals[REFERENCE_LENGTH]);
  return bits * Math.exp(BREVITY * Math.log(ratio) ** 2);
}

/** Returns a function that gives the information, in bits, of each n-gram of a reference over all references. */
function buildInformationLookup(
  examples: readonly TokenizedExample[],
): (reference: readonly string[]) => number[] {
  const table = new NgramTable(MAX_ORDER);
  const references = examples.flatMap((example) => example.references);
  const counts = table.countOccurrences(references.flatMap((reference) => table.add(reference)));
  counts[EMPTY] = references.reduce((words, { length }) => words + length, 0);
  return (reference) => table.find(reference).map((id) => Math.log2(counts[table.prefixes[id]] / counts[id]));
}

/** Corpus NIST (Doddington 2002), as mteval-v13a defines it. */
export function prepareNist(examples: readonly TokenizedExample[]): Metric {
  const getInformation = buildInformationLookup(examples);
  const prepared = examples.map(({ references }) => {
    const ngrams = new ReferenceNgrams(references, MAX_ORDER);
    const information = new Float64Array(ngrams.table.size);
    ngrams.occurrences.forEach((ids, reference) => {
      getInformation(references[reference]).forEach((bits, index) => (information[ids[index]] = bits));
    });
    return { ngrams, information, meanLength: references.flat().length / references.length };
  });
  const computeStatistics = (index: number, output: readonly string[]) => {
    const { ngrams, information, meanLength } = prepared[index];
    const values = new Array<number>(STATISTICS_SIZE).fill(0);
    for (const id of ngrams.findMatches(output)) values[ngrams.table.orders[id] - 1] += information[id];
    for (let orderIndex = 0; orderIndex < MAX_ORDER; orderIndex++)
      values[TOTALS + orderIndex] = countNgrams(output.length, orderIndex + 1);
    values[REFERENCE_LENGTH] = meanLength;
    return values;
  };
  return { size: STATISTICS_SIZE, computeStatistics, score: computeNist };
}
