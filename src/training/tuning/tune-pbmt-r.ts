import { rerank } from '../../decoder/rerank.ts';
import type { Example } from '../../metrics/examples.ts';
import { mapSequentially } from '../../models/map-sequentially.ts';
import { FEATURE_NAMES } from '../../systems/pbmt-r/features.ts';
import type { PbmtR } from '../../systems/pbmt-r/system.ts';
import { getTokenKeys } from '../../text/tokens.ts';
import { Objective, type Quality } from './objective.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import {
  selectReranked,
  RERANK_LIST_SIZE,
  tuneWeights,
  type Decoder,
  type TuneOptions,
  type TuningRound,
} from './tune.ts';

/** The last feature, for out-of-vocabulary words, is equal for all candidates, so its weight is not tuned. */
const TUNED_WEIGHT_COUNT = FEATURE_NAMES.indexOf('unknownWord');

/** The metrics tokenise punctuation themselves, but treat "didn't" and "Ann's" as one word. */
const joinForMetrics = (words: readonly string[]) => words.join(' ').replace(/ (?=n't|'\p{L})/gu, '');

const appendFixedWeights = (system: PbmtR, tuned: readonly number[]) => [
  ...tuned,
  ...system.phrases.weights.slice(TUNED_WEIGHT_COUNT),
];

const createDecoder =
  (system: PbmtR): Decoder =>
  (weights) =>
  async (sentence, count) => {
    const keys = getTokenKeys(sentence);
    const list = system.translate(keys, { count, weights: appendFixedWeights(system, weights) });
    const { distances } = rerank(
      keys,
      list.map(({ output }) => output),
    );
    return list.map(({ output, features }, rank) => ({
      text: joinForMetrics(output),
      distance: distances[rank],
      features: features.slice(0, TUNED_WEIGHT_COUNT),
    }));
  };

/** Scores `system` after reranking, with `weights` instead of its own. */
export async function scoreWeights(
  system: PbmtR,
  objective: Objective,
  weights: readonly number[],
): Promise<Quality> {
  const decode = createDecoder(system)(weights.slice(0, TUNED_WEIGHT_COUNT));
  return objective.measure(
    await mapSequentially(
      objective.sources,
      async (source) => selectReranked(await decode(source, RERANK_LIST_SIZE)).text,
    ),
  );
}

/** Tunes the weights of `system` for SARI after reranking, starting from those in its model. */
export async function tunePbmtR(
  system: PbmtR,
  sets: readonly (readonly Example[])[],
  { bleuFloor, ...options }: TuneOptions & { bleuFloor: number },
  progress: Progress = NOOP_PROGRESS,
): Promise<TuningRound> {
  const initial = system.phrases.weights.slice(0, TUNED_WEIGHT_COUNT);
  const best = await tuneWeights(
    new Objective(sets, bleuFloor),
    createDecoder(system),
    initial,
    options,
    progress,
  );
  return { ...best, weights: appendFixedWeights(system, best.weights) };
}
