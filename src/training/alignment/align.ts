import type { ParallelCorpus } from '../corpus/corpus.ts';
import { HmmModel } from './hmm.ts';
import { MODEL_1, type AlignmentMatrix } from './model1.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { getRowCount, RaggedArrayBuilder, type RaggedArray } from '../ragged-array.ts';
import { growDiagFinalAnd } from './symmetrise.ts';
import { allocateEntries, TranslationTable, type Direction } from './translation-table.ts';
import { indexWordPairs } from './word-pairs.ts';

type ModelName = 'model1' | 'hmm';

/** One EM iteration, as passed to `onIteration`. */
export interface Iteration {
  direction: Direction;
  model: ModelName;
  /** One-based, counted per model. */
  number: number;
  /** Perplexity of the generated side, under the probabilities at the start of this iteration. */
  perplexity: number;
  /** Returns the link posteriors of `pair` in this iteration. Valid only until `onIteration` returns. */
  getLinkProbabilities(pair: number): AlignmentMatrix;
}

interface AlignOptions {
  model1Iterations?: number;
  hmmIterations?: number;
  onIteration?: (iteration: Iteration) => void;
}

/** One row per sentence pair, with interleaved source and target positions of its links. */
type Alignments = Record<Direction | 'symmetric', RaggedArray>;

const DIRECTIONS = ['forward', 'reverse'] as const;

/** Relative cost of one pass of each model, for progress reporting. */
const PASS_COST = { model1: 2, hmm: 5 };

const getMaxRowLength = ({ starts }: RaggedArray) =>
  starts.reduce((maxLength, start, row) => Math.max(maxLength, start - (starts[row - 1] ?? 0)), 0);

function findBestLinks({ cells, rows, columns }: AlignmentMatrix, direction: Direction): number[] {
  const links: number[] = [];
  for (let row = 0, base = 0; row < rows; row++, base += columns) {
    let best = 0;
    for (let column = 1; column < columns; column++)
      if (cells[base + column] > cells[base + best]) best = column;
    if (best === 0) continue;
    if (direction === 'forward') links.push(best - 1, row);
    else links.push(row, best - 1);
  }
  return links;
}

/**
 * Replaces each link posterior with the product of both directions' posteriors (Liang et al. 2006). Otherwise a
 * rare word aligns to every word of a clause that the other side lacks.
 */
function applyAgreement(forward: AlignmentMatrix, reverse: AlignmentMatrix): void {
  for (let source = 0; source < reverse.rows; source++) reverse.cells[source * reverse.columns] = 1;
  for (let target = 0, base = 0; target < forward.rows; target++, base += forward.columns) {
    let unlinked = 1;
    for (let source = 0, row = 0; source < reverse.rows; source++, row += reverse.columns) {
      const jointProbability = forward.cells[base + source + 1] * reverse.cells[row + target + 1];
      forward.cells[base + source + 1] = reverse.cells[row + target + 1] = jointProbability;
      reverse.cells[row] -= jointProbability;
      unlinked -= jointProbability;
    }
    forward.cells[base] = unlinked;
  }
}

/** Aligns the words of every pair: IBM Model 1, then the HMM, in both directions, then symmetrised. */
export function alignCorpus(
  corpus: ParallelCorpus,
  { model1Iterations = 2, hmmIterations = 3, onIteration }: AlignOptions = {},
  progress: Progress = NOOP_PROGRESS,
): Alignments {
  const wordPairs = indexWordPairs(corpus);
  const pairCount = getRowCount(corpus.source);
  const maxLength = Math.max(getMaxRowLength(corpus.source), getMaxRowLength(corpus.target));
  const entries = allocateEntries(wordPairs);
  const tables = DIRECTIONS.map(
    (direction) => new TranslationTable(corpus, wordPairs, direction, maxLength, entries),
  );
  const models = { model1: [MODEL_1, MODEL_1], hmm: DIRECTIONS.map(() => new HmmModel(maxLength)) };

  const totalCost = pairCount * (model1Iterations * PASS_COST.model1 + (hmmIterations + 1) * PASS_COST.hmm);
  let completedCost = 0;
  const forEachPair = (model: ModelName, visit: (pair: number) => void) => {
    for (let pair = 0; pair < pairCount; pair++, completedCost += PASS_COST[model]) {
      if (pair % 1024 === 0) progress(completedCost / totalCost);
      visit(pair);
    }
  };
  const computeLinkProbabilities = (model: ModelName, side: number, pair: number) => {
    const matrix = tables[side].load(pair);
    models[model][side].infer(matrix, false);
    return matrix;
  };

  const runIteration = (model: ModelName, number: number) => {
    const logLikelihoods = [0, 0];
    forEachPair(model, (pair) => {
      const matrices = tables.map((table) => table.load(pair));
      matrices.forEach((matrix, side) => (logLikelihoods[side] += models[model][side].infer(matrix, true)));
      if (model === 'hmm') applyAgreement(matrices[0], matrices[1]);
      for (const table of tables) table.accumulateCounts(pair);
    });
    tables.forEach((table, side) => {
      onIteration?.({
        direction: table.direction,
        model,
        number,
        perplexity: Math.exp(-logLikelihoods[side] / table.generated.values.length),
        getLinkProbabilities(pair) {
          const { cells, rows, columns } = computeLinkProbabilities(model, side, pair);
          return { cells: cells.slice(0, rows * columns), rows, columns };
        },
      });
      table.update();
      models[model][side].update();
    });
  };
  for (let number = 1; number <= model1Iterations; number++) runIteration('model1', number);
  for (let number = 1; number <= hmmIterations; number++) runIteration('hmm', number);

  const [forward, reverse, symmetric] = [
    new RaggedArrayBuilder(),
    new RaggedArrayBuilder(),
    new RaggedArrayBuilder(),
  ];
  forEachPair('hmm', (pair) => {
    const links = DIRECTIONS.map((direction, side) =>
      findBestLinks(computeLinkProbabilities('hmm', side, pair), direction),
    );
    forward.addRow(links[0]);
    reverse.addRow(links[1]);
    symmetric.addRow(growDiagFinalAnd(links[0], links[1]));
  });
  progress(1);
  return { forward: forward.finish(), reverse: reverse.finish(), symmetric: symmetric.finish() };
}
