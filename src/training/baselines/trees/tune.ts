import type { Example } from '../../../metrics/examples.ts';
import { DEFAULT_SETTINGS, type Simplifier } from '../../../systems/simplifier.ts';
import { Objective, type Quality } from '../../tuning/objective.ts';
import type { Progress } from '../../progress.ts';
import { tuneWeights, type Decoder, type TuneOptions, type TuningRound } from '../../tuning/tune.ts';

/** Lower bounds for tuning. Unconstrained SARI favours deleting most of a sentence and never splitting. */
export interface LowerBounds {
  /** Minimum BLEU, as a fraction of the BLEU of unchanged input. */
  bleu: number;
  /** Minimum output length, as a fraction of the source characters. */
  length: number;
  /** Minimum fraction of sentences that are split. */
  splits: number;
}

/** Multiplies the squared shortfall below a bound, in percentage points. */
const PENALTY = 0.1;

const countSentences = (text: string) => text.split(/\. \p{Lu}/u).length;

class ConstrainedObjective extends Objective {
  constructor(
    examples: readonly Example[],
    private readonly lowerBounds: LowerBounds,
  ) {
    super([examples], lowerBounds.bleu);
  }

  override measure(outputs: readonly string[]): Quality {
    const { value, sets } = super.measure(outputs);
    const sumLengths = (texts: readonly string[]) => texts.reduce((sum, { length }) => sum + length, 0);
    const split = outputs.filter(
      (output, index) => countSentences(output) > countSentences(this.sources[index]),
    );
    const shortfalls = [
      this.lowerBounds.length - sumLengths(outputs) / sumLengths(this.sources),
      this.lowerBounds.splits - split.length / outputs.length,
    ];
    return {
      sets,
      value: shortfalls.reduce(
        (rest, shortfall) => rest - PENALTY * Math.max(0, 100 * shortfall) ** 2,
        value,
      ),
    };
  }
}

/** Tunes a system that outputs its top candidate without reranking. `createSystem` builds it from weights. */
export async function tuneSystem(
  createSystem: (weights: readonly number[]) => Simplifier,
  initial: readonly number[],
  {
    examples,
    lowerBounds,
    ...options
  }: TuneOptions & { examples: readonly Example[]; lowerBounds: LowerBounds },
  progress?: Progress,
): Promise<TuningRound> {
  const decoder: Decoder = (weights) => {
    const system = createSystem(weights);
    // With all distances equal, the reranker that tuning assumes picks the best score.
    return async (sentence, listSize) =>
      (await system.simplify(sentence, { ...DEFAULT_SETTINGS, listSize })).candidates.map((candidate) => ({
        ...candidate,
        distance: 0,
      }));
  };
  return tuneWeights(new ConstrainedObjective(examples, lowerBounds), decoder, initial, options, progress);
}
