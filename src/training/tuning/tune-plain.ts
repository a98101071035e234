import type { Example } from '../../metrics/examples.ts';
import { mapSequentially } from '../../models/map-sequentially.ts';
import { Plain, type PlainModels } from '../../systems/plain/system.ts';
import { TUNING, type Tuning } from '../../systems/plain/tuning.ts';
import { DEFAULT_SETTINGS } from '../../systems/simplifier.ts';
import { Objective } from './objective.ts';

const createWeightTrials = (name: keyof Tuning['weights'], values: number[]) =>
  values.map((value) => (tuning: Tuning) => ({ ...tuning, weights: { ...tuning.weights, [name]: value } }));

/**
 * SARI rewards edits that damage meaning, so it only ranks safe alternatives: the rejection threshold is not tuned.
 */
const TRIALS = [
  ...createWeightTrials('languageModel', [0.05, 0.1, 0.2]),
  ...createWeightTrials('wordPenalty', [-0.4, -0.2, 0]),
  ...createWeightTrials('ruleOrder', [0.1, 0.3, 0.6]),
  ...createWeightTrials('learned', [0.3, 1, 2]),
  ...[0.1, 0.3].map((alternativeMargin) => (tuning: Tuning) => ({ ...tuning, alternativeMargin })),
];

/** One pass of coordinate ascent from the shipped tuning. Yields the start, then each improvement. */
export async function* tunePlain(
  models: PlainModels,
  sets: readonly (readonly Example[])[],
): AsyncGenerator<{ tuning: Tuning; sari: number }> {
  const objective = new Objective(sets, 0);
  const measure = async (tuning: Tuning) => {
    const plain = new Plain(models, tuning);
    const outputs = await mapSequentially(objective.sources, async (source) => {
      const { candidates, chosen } = await plain.simplify(source, { ...DEFAULT_SETTINGS, rulesOnly: true });
      return candidates[chosen].text;
    });
    return { tuning, sari: objective.measure(outputs).value };
  };
  let best = await measure(TUNING);
  yield best;
  for (const change of TRIALS) {
    const trial = await measure(change(best.tuning));
    if (trial.sari > best.sari) yield (best = trial);
  }
}
