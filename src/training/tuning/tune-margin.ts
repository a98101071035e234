import { greatest } from 'd3-array';
import { countWithinMargin, findFarthest } from '../../decoder/rerank.ts';
import type { Example } from '../../metrics/examples.ts';
import { mapSequentially } from '../../models/map-sequentially.ts';
import type { PbmtR } from '../../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import type { SentencePair } from '../corpus/pairs.ts';
import { Objective } from './objective.ts';

/** In ascending order, so that a tie goes to the smaller margin. */
const MARGINS = [0, 0.5, 1, 1.5, 2, 3, 4];
/** Bounds the time of the extra training run. */
const MAX_SAMPLED_PAIRS = 1000;
const HELD_OUT_INTERVAL = 5;
const MIN_HELD_OUT_PAIRS = 20;

/** Returns the rerank margin of `MARGINS` under which `system` scores best on `sets`. */
export async function tuneRerankMargin(
  system: PbmtR,
  sets: readonly (readonly Example[])[],
  bleuFloor: number,
): Promise<number> {
  const objective = new Objective(sets, bleuFloor);
  const lists = await mapSequentially(
    objective.sources,
    async (source) => (await system.simplify(source, DEFAULT_SETTINGS)).candidates,
  );
  const selectOutputs = (margin: number) =>
    lists.map((candidates) => {
      const distances = candidates.map(({ distance }) => distance);
      return candidates[findFarthest(distances, countWithinMargin(candidates, margin))].text;
    });
  return greatest(MARGINS, (margin) => objective.measure(selectOutputs(margin)).value) ?? 0;
}

/**
 * Splits an evenly spaced sample of `pairs` into training pairs and held-out examples. Returns undefined if fewer than
 * `MIN_HELD_OUT_PAIRS` would be held out.
 */
export function splitHeldOut(
  pairs: readonly SentencePair[],
): { pairs: SentencePair[]; examples: Example[] } | undefined {
  const stride = Math.ceil(pairs.length / MAX_SAMPLED_PAIRS);
  const sample = pairs.filter((_, index) => index % stride === 0);
  const examples = sample
    .filter((_, index) => index % HELD_OUT_INTERVAL === 0)
    .map(({ complex, simple }) => ({ source: complex, references: [simple] }));
  if (examples.length < MIN_HELD_OUT_PAIRS) return undefined;
  return { pairs: sample.filter((_, index) => index % HELD_OUT_INTERVAL !== 0), examples };
}
