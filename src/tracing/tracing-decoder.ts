import { Decoder, DEFAULT_SEARCH } from '../decoder/decoder.ts';
import type { Derivation } from '../decoder/derivation.ts';
import type { OptionTable } from '../decoder/options.ts';
import type { LanguageModel } from '../models/language-model.ts';
import type { Experiment, TracedStack } from './explanation.ts';
import { TracingStack } from './tracing-stack.ts';

/** One call of the decoder. */
export interface DecoderRun {
  /** A copy, since systems reuse their table. */
  options: OptionTable;
  optionScores: number[];
  weights: number[];
  beam: number;
  stacks: TracedStack[];
  derivations: Derivation[];
}

/** A decoder that applies an experiment's settings and records every `decode` call. */
export class TracingDecoder extends Decoder {
  readonly runs: DecoderRun[] = [];

  constructor(
    language: LanguageModel,
    private readonly experiment: Experiment,
    private readonly stack = new TracingStack(),
  ) {
    super(language, stack);
  }

  override decode(
    options: OptionTable,
    systemWeights: ArrayLike<number>,
    count: number,
    search = DEFAULT_SEARCH,
  ) {
    const { beam, distortionLimit } = this.experiment;
    const weights = options.featureNames.map(
      (name, index) => this.experiment.weights[name] ?? systemWeights[index],
    );
    const derivations = super.decode(options, weights, count, { ...search, beam, distortionLimit });
    this.runs.push({
      ...this.stack.trace,
      options: structuredClone(options),
      optionScores: Array.from(this.weighted.scores.subarray(0, options.size)),
      weights,
      derivations,
    });
    return derivations;
  }
}
