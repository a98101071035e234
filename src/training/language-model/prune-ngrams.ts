import { markLargest } from '../cutoff.ts';
import type { KeptNgrams, LevelEstimate, NgramLevel } from './kneser-ney.ts';

/** Loss multipliers by length, from bigrams up. Short n-grams generalise better to out-of-domain text. */
const LOSS_WEIGHT_BY_LENGTH = [2, 1.5, 1, 1];

/** Computes Stolcke's relative entropy of pruning each n-gram alone, with contexts weighted by their raw counts. */
function computePruningLosses(
  { context, suffix }: NgramLevel,
  { probabilities, contextBackoffs }: LevelEstimate,
  lower: Float32Array,
  contextCounts: Uint32Array,
  lossWeight: number,
): Float32Array {
  const losses = new Float32Array(context.length);
  for (let start = 0, end = 0; start < context.length; start = end) {
    let lowerRemainingMass = 1;
    for (; end < context.length && context[end] === context[start]; end++)
      lowerRemainingMass -= lower[suffix[end]];
    lowerRemainingMass = Math.max(lowerRemainingMass, 1e-7);
    const backoff = contextBackoffs[context[start]];
    const remainingMass = backoff * lowerRemainingMass;
    const weight = lossWeight * contextCounts[context[start]];
    for (let id = start; id < end; id++) {
      const own = probabilities[id];
      const fallback = lower[suffix[id]];
      const newBackoff = (remainingMass + own) / (lowerRemainingMass + fallback);
      losses[id] =
        weight *
        (own * Math.log(own / (newBackoff * fallback)) + remainingMass * Math.log(backoff / newBackoff));
    }
  }
  return losses;
}

/** Chooses every word and at most `limit` longer n-grams. The context and suffix of a kept n-gram are kept. */
export function selectNgrams(
  levels: readonly NgramLevel[],
  estimates: readonly LevelEstimate[],
  limit: number,
): KeptNgrams {
  const losses = levels.slice(1).map((level, below) => {
    const lossWeight = LOSS_WEIGHT_BY_LENGTH[below] ?? 1;
    return computePruningLosses(
      level,
      estimates[below + 1],
      estimates[below].probabilities,
      levels[below].counts,
      lossWeight,
    );
  });
  for (let level = losses.length; level > 1; level--) {
    const { context, suffix } = levels[level];
    const [own, below] = [losses[level - 1], losses[level - 2]];
    for (let id = 0; id < own.length; id++) {
      if (own[id] > below[context[id]]) below[context[id]] = own[id];
      if (own[id] > below[suffix[id]]) below[suffix[id]] = own[id];
    }
  }
  return [new Uint8Array(levels[0].counts.length).fill(1), ...markLargest(losses, limit)];
}
