import type { LanguageModel } from '../models/language-model.ts';
import { buildDerivation, type Derivation } from './derivation.ts';
import { DistinctPaths, NO_PATH } from './n-best.ts';
import type { OptionTable } from './options.ts';
import { MAX_DISTORTION_LIMIT } from './coverage-state.ts';
import { NO_GOAL, Search } from './search.ts';
import type { Stack } from './stack.ts';
import { WeightedOptions } from './weighted-options.ts';

export interface SearchSettings {
  /** The maximum number of hypotheses per stack. Raised to the requested output count if that is larger. */
  beam: number;
  /** The maximum score gap to the best hypothesis of a stack. `Infinity` also disables early discarding. */
  threshold: number;
  /** The maximum distortion, in tokens, if the options allow reordering. */
  distortionLimit: number;
  /** The maximum score gap between an output and the best output. */
  margin: number;
}

export const DEFAULT_SEARCH: SearchSettings = {
  beam: 12,
  threshold: 6,
  distortionLimit: 6,
  margin: Infinity,
};

/** How many times to double the beam and threshold when pruning leaves too few outputs. */
const MAX_BEAM_DOUBLINGS = 4;

/** Finds the best distinct outputs of an option table under a log-linear model. An instance reuses its buffers. */
export class Decoder {
  protected readonly weighted: WeightedOptions;
  private readonly search: Search;
  private readonly paths: DistinctPaths;

  /** Tracing passes an instrumented `stack`, so the default search contains no tracing code. */
  constructor(
    private readonly language: LanguageModel,
    stack?: Stack,
  ) {
    this.weighted = new WeightedOptions(language);
    this.search = new Search(language, this.weighted, stack);
    this.paths = new DistinctPaths(this.search.graph);
  }

  /** At most `count` derivations of distinct word sequences, best first; none if `options` cannot cover the input. */
  decode(
    options: OptionTable,
    weights: ArrayLike<number>,
    count: number,
    { beam, threshold, distortionLimit, margin }: SearchSettings = DEFAULT_SEARCH,
  ): Derivation[] {
    if (weights.length !== options.featureNames.length) {
      throw new RangeError(
        `Weight count mismatch: weightCount=${weights.length}, featureCount=${options.featureNames.length}`,
      );
    }
    if (!Number.isInteger(distortionLimit) || distortionLimit < 0 || distortionLimit > MAX_DISTORTION_LIMIT) {
      throw new RangeError(`The distortion limit must be a whole number from 0 to ${MAX_DISTORTION_LIMIT}.`);
    }
    this.weighted.prepare(options, weights);
    for (let round = 0; ; round++) {
      const width = 2 ** round;
      const goal = this.search.run(
        options,
        Math.max(beam, count) * width,
        threshold * width,
        distortionLimit,
      );
      const paths = goal === NO_GOAL ? [] : this.findBestPaths(goal, options, count, margin);
      // With a finite `margin`, fewer than `count` outputs is a valid result.
      const hasEnoughPaths = paths.length >= (margin === Infinity ? count : 1);
      if (hasEnoughPaths || !this.search.stack.pruned || round === MAX_BEAM_DOUBLINGS) {
        const derivations = paths.map((path) =>
          buildDerivation(this.paths.getOptions(path), options, weights, this.language),
        );
        // Recomputed scores have different rounding errors, which can reverse a tie.
        return derivations.sort((a, b) => b.score - a.score);
      }
    }
  }

  private findBestPaths(goal: number, options: OptionTable, count: number, margin: number): number[] {
    const paths: number[] = [];
    this.paths.reset();
    while (paths.length < count) {
      const path = this.paths.findNextPath(goal, options);
      if (path === NO_PATH || this.paths.getLoss(path) > margin) break;
      paths.push(path);
    }
    return paths;
  }
}
