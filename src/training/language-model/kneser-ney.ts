import { SENTENCE_START, type NgramTable } from '../../models/tables.ts';
import { sortNgrams } from './ngrams.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { getRowCount, type RaggedArray } from '../ragged-array.ts';

/** The n-grams of one length. `context` (all but the last word) and `suffix` index the level below. */
export interface NgramLevel {
  counts: Uint32Array;
  context: Uint32Array;
  suffix: Uint32Array;
}

export interface LevelEstimate {
  probabilities: Float32Array;
  /** The weight of the level below after each context of this level's n-grams. */
  contextBackoffs: Float32Array;
}

/** For each level, 1 for the n-grams that stay in the model. */
export type KeptNgrams = readonly Uint8Array[];

/** Fallback discounts for counts of 0, 1, 2, and 3 or more, when the data is too small to estimate them. */
const FIXED_DISCOUNTS = [0, 0.5, 1, 1.5];

/** Counts the n-grams of sentences that already have their start and end marks. */
export function countNgrams(
  sentences: RaggedArray,
  vocabularySize: number,
  order: number,
  progress: Progress = NOOP_PROGRESS,
): NgramLevel[] {
  const levels: NgramLevel[] = [];
  let lowerOrderIds: Uint32Array | undefined;
  for (const { occurrences, ngramIds } of sortNgrams(sentences, vocabularySize, order)) {
    const size = getRowCount(occurrences);
    const [counts, context, suffix] = [new Uint32Array(size), new Uint32Array(size), new Uint32Array(size)];
    for (let id = 0; id < size; id++) {
      counts[id] = occurrences.starts[id + 1] - occurrences.starts[id];
      if (!lowerOrderIds) continue;
      const position = occurrences.values[occurrences.starts[id]];
      context[id] = lowerOrderIds[position];
      suffix[id] = lowerOrderIds[position + 1];
    }
    lowerOrderIds = ngramIds;
    progress(levels.push({ counts, context, suffix }) / order);
  }
  return levels;
}

/**
 * Below the top level, returns continuation counts: one per distinct preceding word. A pruned n-gram contributes
 * its whole count instead, since its suffix must predict those occurrences (Siivola et al. 2007).
 */
function adjustCounts(levels: readonly NgramLevel[], kept?: KeptNgrams): Uint32Array[] {
  const adjusted = levels.map(({ counts }) => counts);
  for (let level = levels.length - 1; level > 0; level--) {
    const { suffix } = levels[level];
    const [longer, keptMask, raw] = [adjusted[level], kept?.[level], levels[level - 1].counts];
    const counts = new Uint32Array(raw.length);
    for (let id = 0; id < suffix.length; id++)
      counts[suffix[id]] += !keptMask || keptMask[id] ? 1 : longer[id];
    // An n-gram that starts with `SENTENCE_START` has no preceding word, so it keeps its raw count.
    for (let id = 0; id < counts.length; id++) counts[id] ||= raw[id];
    adjusted[level - 1] = counts;
  }
  adjusted[0] = adjusted[0].with(SENTENCE_START, 0);
  return adjusted;
}

/** Chen and Goodman's three discounts. */
function findDiscounts(counts: Uint32Array): number[] {
  const countsOfCounts = [0, 0, 0, 0, 0];
  for (let id = 0; id < counts.length; id++)
    if (counts[id] < countsOfCounts.length) countsOfCounts[counts[id]]++;
  const ratio = countsOfCounts[1] / (countsOfCounts[1] + 2 * countsOfCounts[2]);
  const discounts = [1, 2, 3].map(
    (count) => count - ((count + 1) * ratio * countsOfCounts[count + 1]) / countsOfCounts[count],
  );
  const usable = discounts.every((discount, index) => discount > 0 && discount < index + 1);
  return usable ? [0, ...discounts] : FIXED_DISCOUNTS;
}

function interpolate(
  { context, suffix }: NgramLevel,
  counts: Uint32Array,
  lower: Float32Array,
  keptMask?: Uint8Array,
): LevelEstimate {
  const discounts = Float64Array.from(findDiscounts(counts));
  const getDiscountedCount = (id: number) =>
    !keptMask || keptMask[id] ? counts[id] - discounts[Math.min(counts[id], 3)] : 0;
  const probabilities = new Float32Array(counts.length);
  const contextBackoffs = new Float32Array(lower.length).fill(1);
  for (let start = 0, end = 0; start < counts.length; start = end) {
    let total = 0;
    let own = 0;
    for (; end < counts.length && context[end] === context[start]; end++) {
      total += counts[end];
      own += getDiscountedCount(end);
    }
    const backoff = (contextBackoffs[context[start]] = 1 - own / total);
    for (let id = start; id < end; id++) {
      if (!keptMask || keptMask[id])
        probabilities[id] = getDiscountedCount(id) / total + backoff * lower[suffix[id]];
    }
  }
  return { probabilities, contextBackoffs };
}

/** Interpolated modified Kneser-Ney, as in KenLM's `lmplz`. The mass of pruned n-grams goes to the back-off. */
export function estimateKneserNey(levels: readonly NgramLevel[], kept?: KeptNgrams): LevelEstimate[] {
  const adjusted = adjustCounts(levels, kept);
  // Unigrams interpolate with a uniform distribution over all words except `SENTENCE_START`.
  let lower: Float32Array = Float32Array.of(1 / (levels[0].counts.length - 1));
  return levels.map((level, index) => {
    const estimate = interpolate(level, adjusted[index], lower, kept?.[index]);
    lower = estimate.probabilities;
    return estimate;
  });
}

/** Expands the `kept` n-grams into tables, sorted by word ids. */
export function toNgramTables(
  levels: readonly NgramLevel[],
  estimates: readonly LevelEstimate[],
  kept?: KeptNgrams,
): NgramTable[] {
  const tables: NgramTable[] = [];
  let lowerRowIndices = new Uint32Array(0);
  levels.forEach(({ context, suffix }, level) => {
    const keptMask = kept?.[level];
    const rowIndices = new Uint32Array(context.length);
    let size = 0;
    for (let id = 0; id < context.length; id++) if (!keptMask || keptMask[id]) rowIndices[id] = size++;
    const table = {
      words: new Uint32Array(size * (level + 1)),
      log10Probabilities: new Float32Array(size),
      log10Backoffs: new Float32Array(size),
    };
    const shorter = tables.at(-1)?.words;
    const backoffs = estimates.at(level + 1)?.contextBackoffs;
    for (let id = 0, position = 0; id < context.length; id++) {
      if (keptMask && !keptMask[id]) continue;
      for (let word = 0; shorter && word < level; word++) {
        table.words[position++] = shorter[lowerRowIndices[context[id]] * level + word];
      }
      table.words[position++] = shorter ? shorter[(lowerRowIndices[suffix[id]] + 1) * level - 1] : id;
      table.log10Probabilities[rowIndices[id]] = Math.log10(estimates[level].probabilities[id]);
      if (backoffs) table.log10Backoffs[rowIndices[id]] = Math.log10(backoffs[id]);
    }
    tables.push(table);
    lowerRowIndices = rowIndices;
  });
  tables[0].log10Probabilities[SENTENCE_START] = 0;
  return tables;
}
