import type { ParallelCorpus } from './corpus.ts';
import { getRow, getRowCount, toRaggedArray } from '../ragged-array.ts';

/** Alignment time is quadratic in length, and longer rows are seldom single sentences. */
const MAX_SENTENCE_TOKENS = 80;
const MAX_LENGTH_RATIO = 3;
const MIN_SIMILARITY = 0.3;

export type DropReason = 'length' | 'repeated' | 'unrelated';

export interface FilteredPairs {
  pairs: ParallelCorpus;
  /** The original row index of each retained pair. */
  rows: number[];
  dropped: Record<DropReason, number>;
}

/** Returns a function for the cosine similarity of two word sets, weighted by inverse frequency. */
function createSimilarityFunction({ source, target, vocabularySize }: ParallelCorpus) {
  const counts = new Uint32Array(vocabularySize);
  for (const side of [source, target]) for (const word of side.values) counts[word]++;
  const total = source.values.length + target.values.length;
  const weights = Float32Array.from(counts, (count) => Math.log(1 + total / count));
  const sumWeights = (words: Iterable<number>) => [...words].reduce((sum, word) => sum + weights[word], 0);
  return (complex: Uint32Array, simple: Uint32Array) => {
    const [first, second] = [new Set(complex), new Set(simple)];
    return (
      sumWeights([...first].filter((word) => second.has(word))) /
      Math.sqrt(sumWeights(first) * sumWeights(second))
    );
  };
}

/** Drops pairs that are empty, too long, above `MAX_LENGTH_RATIO`, duplicates or below `MIN_SIMILARITY`. */
export function filterPairs(corpus: ParallelCorpus): FilteredPairs {
  const computeSimilarity = createSimilarityFunction(corpus);
  const seen = new Set<string>();
  const getDropReason = (complex: Uint32Array, simple: Uint32Array): DropReason | undefined => {
    const shorter = Math.min(complex.length, simple.length);
    const longer = Math.max(complex.length, simple.length);
    if (shorter === 0 || longer > Math.min(MAX_SENTENCE_TOKENS, shorter * MAX_LENGTH_RATIO)) return 'length';
    if (seen.size === seen.add(`${complex.join()} ${simple.join()}`).size) return 'repeated';
    return computeSimilarity(complex, simple) < MIN_SIMILARITY ? 'unrelated' : undefined;
  };

  const rows: number[] = [];
  const dropped = { length: 0, repeated: 0, unrelated: 0 };
  for (let row = 0; row < getRowCount(corpus.source); row++) {
    const reason = getDropReason(getRow(corpus.source, row), getRow(corpus.target, row));
    if (reason) dropped[reason]++;
    else rows.push(row);
  }
  const [source, target] = [corpus.source, corpus.target].map((side) =>
    toRaggedArray(rows.map((row) => getRow(side, row))),
  );
  return { pairs: { ...corpus, source, target }, rows, dropped };
}
