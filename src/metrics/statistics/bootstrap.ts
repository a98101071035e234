import { quantile } from 'd3-array';
import { addStatistics } from '../metric.ts';
import { TAIL_PROBABILITY, type Estimate } from './summary.ts';

const RESAMPLE_COUNT = 1000;

/**
 * Computes percentile intervals for the values that `score` derives from summed `rows`, one row per sentence. The rows
 * are resampled with replacement `RESAMPLE_COUNT` times.
 */
export function computeBootstrapIntervals<Name extends string>(
  rows: readonly ArrayLike<number>[],
  score: (totals: Float64Array) => Record<Name, number>,
  random: () => number,
): Record<Name, Estimate> {
  const scoreSample = (selectRow: (index: number) => number) => {
    const totals = new Float64Array(rows[0].length);
    for (let index = 0; index < rows.length; index++) addStatistics(totals, rows[selectRow(index)]);
    return score(totals);
  };
  const pointEstimates = scoreSample((index) => index);
  const resamples = Array.from({ length: RESAMPLE_COUNT }, () =>
    scoreSample(() => Math.floor(random() * rows.length)),
  );
  const buildEstimate = (name: Name): Estimate => {
    if (rows.length < 2) return { value: pointEstimates[name] };
    const computeQuantile = (probability: number) =>
      quantile(resamples, probability, (resample) => resample[name]) ?? NaN;
    return {
      value: pointEstimates[name],
      interval: [computeQuantile(TAIL_PROBABILITY), computeQuantile(1 - TAIL_PROBABILITY)],
    };
  };
  const names = Object.keys(pointEstimates) as Name[];
  return Object.fromEntries(names.map((name) => [name, buildEstimate(name)])) as Record<Name, Estimate>;
}
