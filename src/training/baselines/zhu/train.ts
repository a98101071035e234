import { Counts, createEmptyTables } from '../../../systems/baselines/trees/counts.ts';
import { TABLES, UNCHANGED, type TableName, type ZhuModel } from '../../../systems/baselines/zhu/model.ts';
import { NOOP_PROGRESS, type Progress } from '../../progress.ts';
import { AlignedTrees } from '../trees/aligned-trees.ts';
import type { ParsedPair } from '../trees/parse-pairs.ts';
import { countSubstitutions } from '../trees/substitutions.ts';
import { buildRewriteForest, buildSplitForest, type Surprisal } from './derivations.ts';

/** Initial weights for tuning, in the order of the feature names. */
const UNTUNED_WEIGHTS = [1, 0.05, 0.33, 3, 1.8, 2.7];

const ITERATIONS = 3;

/** The minimum expected count of an entry in each packed table. */
const MIN_COUNTS: Record<TableName, number> = {
  split: 0.1,
  splitAnyLength: 0.1,
  completion: 0.1,
  drop: 1.5,
  keep: 0.1,
  reorder: 2.5,
  substitute: 2,
};

function createSurprisal(pairs: readonly ParsedPair[]): Surprisal {
  const unigrams = new Counts();
  for (const { targets } of pairs)
    for (const { keys } of targets) for (const key of keys) unigrams.add('', key);
  return (word) => -Math.log(unigrams.getProbability('', word, 1, 1));
}

/** Returns the substitutions that EM may use, initialised with their counts from the word links. */
function seedSubstitutions(pairs: readonly ParsedPair[]): Counts {
  const seed = countSubstitutions(pairs);
  for (const { total, outcomes } of seed.rows.values())
    outcomes.set(
      UNCHANGED,
      [...outcomes.values()].reduce((rest, count) => rest - count, total),
    );
  return seed;
}

/**
 * Trains the four operations by EM. `onIteration` receives the log-likelihood, up to a constant, before each
 * update.
 */
export function trainZhu(
  pairs: readonly ParsedPair[],
  {
    onIteration,
    progress = NOOP_PROGRESS,
  }: { onIteration?: (logLikelihood: number) => void; progress?: Progress } = {},
): ZhuModel {
  const lengths = pairs.flatMap(({ targets }) => targets.map(({ keys }) => keys.length));
  const simpleLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const facts = { simpleLength, weights: UNTUNED_WEIGHTS };
  const getSurprisal = createSurprisal(pairs);
  let model: ZhuModel = {
    facts,
    tables: { ...createEmptyTables(TABLES), substitute: seedSubstitutions(pairs) },
  };

  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    progress(iteration / ITERATIONS);
    const tables = createEmptyTables(TABLES);
    let logLikelihood = 0;
    for (const pair of pairs) {
      const trees = new AlignedTrees(pair);
      // A split deletes its boundary word and moves a clause, which would be miscounted as a drop and a reordering.
      const nodes = [
        buildSplitForest(model, trees),
        ...(trees.isSplit ? [] : [buildRewriteForest(model, trees, getSurprisal)]),
      ];
      for (const node of nodes) {
        logLikelihood += node.inside;
        node.accumulateCounts(tables);
      }
    }
    onIteration?.(logLikelihood);
    model = { facts, tables };
  }
  for (const name of TABLES) model.tables[name].prune(MIN_COUNTS[name]);
  return model;
}
