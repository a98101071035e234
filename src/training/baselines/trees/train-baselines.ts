import type { Example } from '../../../metrics/examples.ts';
import type { Bytes } from '../../../models/container.ts';
import { QgIlp } from '../../../systems/baselines/qg-ilp/system.ts';
import type { Simplifier } from '../../../systems/simplifier.ts';
import { packCounts, type CountModel, type TreeMetadata } from '../../../systems/baselines/trees/counts.ts';
import type { SharedModels } from '../../../systems/baselines/trees/sentence-tree.ts';
import { Zhu } from '../../../systems/baselines/zhu/system.ts';
import { findCommonWords } from '../../corpus/common-words.ts';
import type { SentencePair } from '../../corpus/pairs.ts';
import { createStageTracker, type Progress, type StageProgress } from '../../progress.ts';
import { trainQgIlp } from '../qg-ilp/train.ts';
import type { TuningRound } from '../../tuning/tune.ts';
import { trainZhu } from '../zhu/train.ts';
import { parseAndAlign } from './parse-pairs.ts';
import { tuneSystem, type LowerBounds } from './tune.ts';

export const TREE_BASELINES = ['zhu', 'qg-ilp'] as const;
export type TreeBaseline = (typeof TREE_BASELINES)[number];
export type BaselineStage = 'parsing' | TreeBaseline | `tuning ${TreeBaseline}`;

/** The published output of `zhu` has more edits and lower BLEU, so its lower bounds are lower. */
const LOWER_BOUNDS: Record<TreeBaseline, LowerBounds> = {
  zhu: { bleu: 0.85, length: 0.76, splits: 0.25 },
  'qg-ilp': { bleu: 0.92, length: 0.84, splits: 0.25 },
};

const ROUNDS = 6;

interface BaselineListener {
  onProgress?: StageProgress<BaselineStage>;
  onParsed?: (pairs: number) => void;
  onTuned?: (baseline: TreeBaseline, best: TuningRound) => void;
}

const listOutcomeWords = ({ tables }: CountModel<string, unknown>): string[] =>
  Object.values(tables)
    .flatMap(({ rows }) => [...rows.values()])
    .flatMap(({ outcomes }) => [...outcomes.keys()].flatMap((outcome) => outcome.split(' ')));

/** Trains and packs `zhu` and `qg-ilp`. Without examples to tune on, they get default weights. */
export async function trainBaselines(
  { pairs, examples = [] }: { pairs: readonly SentencePair[]; examples?: readonly Example[] },
  sharedModels: SharedModels,
  { onProgress, onParsed, onTuned }: BaselineListener = {},
): Promise<Record<TreeBaseline, Bytes>> {
  // Estimated milliseconds. Only the ratios matter.
  const tuning = 10 * ROUNDS * examples.length;
  const costs = {
    parsing: pairs.length,
    zhu: 0.35 * pairs.length,
    'tuning zhu': tuning,
    'qg-ilp': 0.1 * pairs.length,
    'tuning qg-ilp': 2 * tuning,
  };
  const startStage = createStageTracker<BaselineStage>(costs, onProgress);
  const { parsed, oftenLowerCase } = parseAndAlign(pairs, sharedModels.parser, startStage('parsing'));
  onParsed?.(parsed.length);

  async function buildBaseline<Model extends CountModel<string, TreeMetadata>>(
    baseline: TreeBaseline,
    train: (progress: Progress) => Model,
    System: new (sharedModels: SharedModels, model: Model) => Simplifier,
  ): Promise<Bytes> {
    const model = train(startStage(baseline));
    model.facts.commonWords = findCommonWords(
      listOutcomeWords(model),
      oftenLowerCase,
      sharedModels.language.vocabulary,
    );
    const withWeights = (weights: readonly number[]) => ({ ...model, facts: { ...model.facts, weights } });
    if (examples.length === 0) return packCounts(baseline, model);
    const best = await tuneSystem(
      (weights) => new System(sharedModels, withWeights(weights)),
      model.facts.weights,
      { examples, lowerBounds: LOWER_BOUNDS[baseline], rounds: ROUNDS },
      startStage(`tuning ${baseline}`),
    );
    onTuned?.(baseline, best);
    return packCounts(baseline, withWeights(best.weights));
  }
  return {
    zhu: await buildBaseline('zhu', (progress) => trainZhu(parsed, { progress }), Zhu),
    'qg-ilp': await buildBaseline('qg-ilp', () => trainQgIlp(parsed), QgIlp),
  };
}
