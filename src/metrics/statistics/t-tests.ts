import { computeTQuantile, computeTwoSidedTTail } from './distributions.ts';
import {
  computeMean,
  VARIANCE_EPSILON,
  computeStandardError,
  TAIL_PROBABILITY,
  computeVariance,
  type Estimate,
} from './summary.ts';

/** The mean with its Student's t interval. */
export function estimateMean(values: readonly number[]): Estimate {
  const value = computeMean(values);
  if (values.length < 2) return { value };
  const margin = computeTQuantile(1 - TAIL_PROBABILITY, values.length - 1) * computeStandardError(values);
  return { value, interval: [value - margin, value + margin] };
}

export interface PairedTest {
  first: number;
  second: number;
  /** The mean of the first condition less that of the second. */
  difference: number;
  /** Missing when the difference is the same for every subject, which leaves t undefined. */
  test?: { t: number; df: number; p: number };
}

/** Paired t tests of every two conditions, with each p multiplied by the number of pairs (Bonferroni). */
export function computePairwiseTests(conditions: readonly (readonly number[])[]): PairedTest[] {
  const pairs = conditions.flatMap((_, first) =>
    conditions.flatMap((_, second) => (first < second ? [{ first, second }] : [])),
  );
  return pairs.map(({ first, second }) => {
    const differences = conditions[first].map((value, subject) => value - conditions[second][subject]);
    const difference = computeMean(differences);
    const df = differences.length - 1;
    if (df < 1 || computeVariance(differences) < VARIANCE_EPSILON) return { first, second, difference };
    const t = difference / computeStandardError(differences);
    return {
      first,
      second,
      difference,
      test: { t, df, p: Math.min(1, pairs.length * computeTwoSidedTTail(t, df)) },
    };
  });
}
