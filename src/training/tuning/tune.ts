import { mapSequentially } from '../../models/map-sequentially.ts';
import type { Objective, Quality } from './objective.ts';
import { CandidatePool, type RankedCandidate } from './pool.ts';
import { NOOP_PROGRESS, type Progress } from '../progress.ts';
import { createSeededRandom } from '../syntax/random.ts';

/** Given `weights`, returns a function for the best distinct outputs of a sentence, in decoder order. */
export type Decoder = (
  weights: readonly number[],
) => (sentence: string, listSize: number) => Promise<readonly RankedCandidate[]>;

export interface TuningRound extends Quality {
  weights: readonly number[];
}

export interface TuneOptions {
  rounds: number;
  onRound?: (round: TuningRound) => void;
}

/** The reranker's list size. The pools receive a longer list, to estimate the effect of other weights. */
export const RERANK_LIST_SIZE = 10;
const POOL_LIST_SIZE = 30;

/** Returns the candidate that the reranker selects from `candidates`, which are in decoder order. */
export const selectReranked = (candidates: readonly RankedCandidate[]): RankedCandidate =>
  candidates.slice(0, RERANK_LIST_SIZE).reduce((a, b) => (b.distance > a.distance ? b : a));

/**
 * Line search steps, as fractions of the standard deviation of scores. The pools are valid only near the current
 * weights.
 */
const STEPS = [0.04, 0.1, 0.25, 0.5].flatMap((step) => [step, -step]);
const SWEEPS = 3;
/** A smaller gain is noise. */
const MIN_GAIN = 0.005;

const addScaled = (weights: readonly number[], direction: readonly number[], step: number) =>
  weights.map((weight, feature) => weight + step * direction[feature]);

const computeL1Norm = (weights: readonly number[]) =>
  weights.reduce((sum, weight) => sum + Math.abs(weight), 0);

/** Returns the pooled standard deviation of candidate scores under `weights`. */
function computeScoreDeviation(pools: readonly CandidatePool[], weights: readonly number[]): number {
  return Math.sqrt(pools.reduce((sum, pool) => sum + pool.computeVariance(weights), 0) / pools.length);
}

/**
 * Line searches as in MERT, along each weight, some mixtures of them, and each sweep's net move. The reranker makes the
 * score depend on the whole top ten, which has no exact envelope, so each line is tried at fixed steps.
 */
function searchPools(
  pools: readonly CandidatePool[],
  objective: Objective,
  start: readonly number[],
  random: () => number,
): readonly number[] {
  const scale = computeScoreDeviation(pools, start);
  const evaluateStep = (step: number) =>
    objective.measure(pools.map((pool) => pool.texts[pool.selectOutput(step)])).value;
  let weights = start;
  const searchLine = (direction: readonly number[], unit: number) => {
    for (const pool of pools) pool.setLine(weights, direction);
    let best = { step: 0, value: evaluateStep(0) + MIN_GAIN };
    for (const step of STEPS) {
      const value = evaluateStep(step * unit);
      if (value > best.value) best = { step: step * unit, value };
    }
    weights = addScaled(weights, direction, best.step);
  };

  const axes = start.map((_, axis) => start.map((_, feature) => Number(feature === axis)));
  // A feature that hardly varies in the pools may still matter outside them, so its steps are capped.
  const units = axes.map((axis) =>
    Math.min(scale / computeScoreDeviation(pools, axis) || 0, (2 * computeL1Norm(start)) / start.length),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const before = weights;
    axes.forEach((axis, feature) => searchLine(axis, units[feature]));
    // At the BLEU bound no single weight can improve the objective, but a combination may move along the bound.
    for (let line = 0; line < axes.length; line++)
      searchLine(
        units.map((unit) => unit * (random() - 0.5)),
        1,
      );
    searchLine(addScaled(weights, before, -1), 2);
  }
  // The decoder's thresholds are in units of score, so the weights keep their overall size.
  return weights.map((weight) => (weight * computeL1Norm(start)) / computeL1Norm(weights));
}

/** Decodes, searches the candidates gathered so far for better weights, and repeats. Returns the best round. */
export async function tuneWeights(
  objective: Objective,
  decoder: Decoder,
  initial: readonly number[],
  { rounds, onRound }: TuneOptions,
  progress: Progress = NOOP_PROGRESS,
): Promise<TuningRound> {
  const pools = objective.sources.map(() => new CandidatePool(RERANK_LIST_SIZE));
  const decodeAll = async (weights: readonly number[], round: number): Promise<TuningRound> => {
    const decode = decoder(weights);
    const outputs = await mapSequentially(objective.sources, async (source, index) => {
      if (index % 64 === 0) progress((round + index / pools.length / 2) / (rounds + 0.5));
      const candidates = await decode(source, round < rounds ? POOL_LIST_SIZE : RERANK_LIST_SIZE);
      for (const candidate of candidates) pools[index].add(candidate);
      return selectReranked(candidates).text;
    });
    const result = { weights, ...objective.measure(outputs) };
    onRound?.(result);
    return result;
  };

  let best = await decodeAll(initial, 0);
  for (let round = 1; round <= rounds; round++) {
    const next = await decodeAll(
      searchPools(pools, objective, best.weights, createSeededRandom(round)),
      round,
    );
    if (next.value > best.value) best = next;
  }
  progress(1);
  return best;
}
