import type { Decoder } from '../../decoder/decoder.ts';
import type { Analysis } from './analyse/analysis.ts';
import type { PlanDerivation } from './decode/search.ts';
import type { Plan } from './propose/plans/restructuring.ts';
import type { SubstitutionProposal } from './propose/substitution.ts';
import type { ScoredProposal, ScoredRestructuring } from './score/scorer.ts';
import type { HardSpan } from './select/hard-spans.ts';

/** The intermediate results of one `Pipeline.run` call. */
export interface PipelineTrace {
  analysis: Analysis;
  /** The providers' proposals after the guards, before scoring. */
  guarded: readonly SubstitutionProposal[];
  hardSpans: readonly HardSpan[];
  /** Every proposal after scoring, including those with no options left. */
  proposals: readonly ScoredProposal[];
  /** The proposals that passed the threshold. */
  accepted: readonly ScoredProposal[];
  /** Every restructuring that passed the guards, with its probability. */
  restructurings: readonly ScoredRestructuring[];
  /** The plans that were searched, and those that are only suggested. */
  plans: readonly Plan[];
  suggestedPlans: readonly Plan[];
  /** One for each candidate. */
  derivations: readonly PlanDerivation[];
}

/** Receives the intermediate results of the pipeline. */
export interface Tracer {
  /** Replaces the pipeline's own decoder. */
  decoder?: Decoder;
  /** Called before each plan is decoded, with its options in the order of their tags. */
  onPlanOptions?(plan: Plan, options: readonly { keys: string[] }[]): void;
  onResult(trace: PipelineTrace): void;
}
