import type { TracedHypothesis, TracedOption, TracedSearch } from './explanation.ts';

/** A hypothesis with the number of its stack, and its rank there if it was kept. */
export interface PathStep {
  hypothesis: TracedHypothesis;
  option: TracedOption;
  stack: number;
  rank: number | undefined;
}

export const getSpanLength = ({ start, end }: TracedOption): number => end - start;

/** Returns the path from the first hypothesis to `last`, which is in stack number `stack`. */
export function getPathTo(
  { options, stacks }: TracedSearch,
  stack: number,
  last: TracedHypothesis,
): PathStep[] {
  const path: PathStep[] = [];
  for (let hypothesis = last; ; hypothesis = stacks[stack - 1].kept.best[hypothesis.parent]) {
    const option = options[hypothesis.option];
    const rank = stacks[stack - 1].kept.best.indexOf(hypothesis);
    path.unshift({ hypothesis, option, stack, rank: rank < 0 ? undefined : rank });
    stack -= getSpanLength(option);
    if (stack === 0) return path;
  }
}

export function getBestPath(search: TracedSearch): PathStep[] {
  const best = search.stacks.at(-1)?.kept.best.at(0);
  return best ? getPathTo(search, search.stacks.length, best) : [];
}

/** Returns, for each of `length` tokens, whether one of `options` covers it. */
export const computeCoverage = (length: number, options: readonly TracedOption[]): boolean[] =>
  Array.from({ length }, (_, index) => options.some(({ start, end }) => start <= index && index < end));
