/** A value with its 95% confidence interval, if the sample is large enough. */
export interface Estimate {
  value: number;
  interval?: [low: number, high: number];
}

/** The probability mass in each tail outside a 95% interval. */
export const TAIL_PROBABILITY = 0.025;

/** A variance below this value is treated as rounding error. */
export const VARIANCE_EPSILON = 1e-12;

export const computeSum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const computeMean = (values: readonly number[]): number => computeSum(values) / values.length;

/** The sample covariance, with denominator n - 1. */
export function computeCovariance(first: readonly number[], second: readonly number[]): number {
  const [firstMean, secondMean] = [computeMean(first), computeMean(second)];
  return (
    computeSum(first.map((value, index) => (value - firstMean) * (second[index] - secondMean))) /
    (first.length - 1)
  );
}

export const computeVariance = (values: readonly number[]): number => computeCovariance(values, values);

export const computeStandardError = (values: readonly number[]): number =>
  Math.sqrt(computeVariance(values) / values.length);

export const transposeRows = (rows: readonly (readonly number[])[]): number[][] =>
  rows[0].map((_, column) => rows.map((row) => row[column]));
