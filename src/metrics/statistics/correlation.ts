import { computeTwoSidedTTail } from './distributions.ts';
import { computeCovariance, VARIANCE_EPSILON, computeVariance } from './summary.ts';

export interface Correlation {
  r: number;
  count: number;
  p: number;
}

/** Pearson's r with its two-sided test. Undefined for fewer than three points, or if either sample is constant. */
export function computeCorrelation(
  first: readonly number[],
  second: readonly number[],
): Correlation | undefined {
  const count = first.length;
  const variances = [computeVariance(first), computeVariance(second)];
  if (count < 3 || Math.min(...variances) < VARIANCE_EPSILON) return undefined;
  const r = Math.max(
    -1,
    Math.min(1, computeCovariance(first, second) / Math.sqrt(variances[0] * variances[1])),
  );
  return { r, count, p: computeTwoSidedTTail(r * Math.sqrt((count - 2) / (1 - r * r)), count - 2) };
}
