/** A source sentence and its reference simplifications, tokenised by `tokenize13a`. */
export interface TokenizedExample {
  source: readonly string[];
  references: readonly (readonly string[])[];
}

/**
 * A corpus score with its references prepared. Statistics add up over sentences, so a tuner can swap one
 * sentence's output, and a bootstrap can resample sentences, without reprocessing any text.
 */
export interface Metric<Score = number> {
  /** The length of every statistics array. */
  size: number;
  /** The statistics of one output, tokenised by `tokenize13a`, for the example at `index`. */
  computeStatistics(index: number, output: readonly string[]): number[];
  score(totals: ArrayLike<number>): Score;
}

/** Adds `statistics` to `totals` in place; a `weight` of -1 subtracts them. */
export function addStatistics(totals: Float64Array, statistics: ArrayLike<number>, weight = 1): void {
  for (let index = 0; index < totals.length; index++) totals[index] += weight * statistics[index];
}

/** The score of one output for each example. */
export function computeCorpusScore<Score>(
  metric: Metric<Score>,
  outputs: readonly (readonly string[])[],
): Score {
  const totals = new Float64Array(metric.size);
  outputs.forEach((output, index) => addStatistics(totals, metric.computeStatistics(index, output)));
  return metric.score(totals);
}
