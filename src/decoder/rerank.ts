import { computeWordDistance } from '../metrics/edit-distance.ts';

interface Reranking {
  /** Each output's word edit distance from the source. */
  distances: number[];
  /** Index of the output with the largest distance. */
  chosen: number;
}

/** Returns how many of `candidates`, which are in descending score order, are within `margin` of the best score. */
export const countWithinMargin = (candidates: readonly { score: number }[], margin: number): number =>
  candidates.filter(({ score }) => score >= candidates[0].score - margin).length;

/** Returns the index of the largest of the first `count` of `distances`. A tie goes to the lower index. */
export const findFarthest = (distances: readonly number[], count = distances.length): number =>
  distances.indexOf(Math.max(...distances.slice(0, count)));

/** Wubben et al.'s reranker. `outputs` must be in descending score order, so that ties go to the higher score. */
export function rerank(source: readonly string[], outputs: readonly (readonly string[])[]): Reranking {
  const distances = outputs.map((output) => computeWordDistance(source, output));
  return { distances, chosen: findFarthest(distances) };
}
