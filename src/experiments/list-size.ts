import type { Engine } from '../engine/engine.ts';
import { computeWordDistance } from '../metrics/edit-distance.ts';
import {
  computeReadingCounts,
  computeReadingGrade,
  sumCounts,
  type ReadingCounts,
} from '../metrics/readability.ts';
import { computeMean } from '../metrics/statistics/summary.ts';
import { tokenize13a } from '../metrics/tokens-13a.ts';
import type { SystemName } from '../systems/registry.ts';

/* Figure 1 of Wubben et al. (2012): the effect of n-best list size on the reranker's selection. */

export const RERANKED_SYSTEM: SystemName = 'pbmt-r';
export const MAX_CURVE_LIST_SIZE = 50;

interface Selection extends ReadingCounts {
  distance: number;
}

/** Each array holds the values for n = 1, 2, 3 and so on. */
export interface ListSizeCurves {
  editDistance: number[];
  grade: number[];
}

/**
 * Returns the reranker's selection for each list size. Shorter lists are prefixes of the longest, so one search
 * suffices.
 */
export async function selectByListSize(engine: Engine, source: string): Promise<Selection[]> {
  const { candidates } = await engine.simplifySentence(source, {
    system: RERANKED_SYSTEM,
    listSize: MAX_CURVE_LIST_SIZE,
  });
  const sourceTokens = tokenize13a(source);
  const selections: Selection[] = [];
  let maxDistance = -1;
  for (let index = 0; index < MAX_CURVE_LIST_SIZE; index++) {
    const candidate = candidates.at(index);
    if (candidate && candidate.distance > maxDistance) {
      maxDistance = candidate.distance;
      selections.push({
        ...computeReadingCounts(candidate.text),
        distance: computeWordDistance(sourceTokens, tokenize13a(candidate.text)),
      });
    } else {
      selections.push(selections[index - 1]);
    }
  }
  return selections;
}

export function computeListSizeCurves(sentences: readonly Selection[][]): ListSizeCurves {
  const bySize = Array.from({ length: MAX_CURVE_LIST_SIZE }, (_, index) =>
    sentences.map((selections) => selections[index]),
  );
  return {
    editDistance: bySize.map((selections) => computeMean(selections.map(({ distance }) => distance))),
    grade: bySize.map((selections) => computeReadingGrade(sumCounts(selections))),
  };
}
