import type { WordScore } from '../models/language-model.ts';
import type { Structure } from '../syntax/parse.ts';
import type { Guards } from '../systems/plain/guard/token-guards.ts';
import type { Candidate, Level, Target } from '../systems/simplifier.ts';
import type { ChangeKind } from '../text/pieces.ts';
import type { Span } from '../text/span.ts';
import type { Token } from '../text/tokens.ts';

export const EXPLAINED_SYSTEMS = ['pbmt-r', 'plain'] as const;
/** `trained` is PBMT-R on the user's own tables. */
export type ExplainedSystem = (typeof EXPLAINED_SYSTEMS)[number] | 'trained';

/** The trace of a longer sentence is too large to render. */
export const MAX_TRACED_TOKENS = 60;

/** One sentence, and how to decode it. */
export interface Experiment {
  sentence: string;
  system: ExplainedSystem;
  level: Level;
  target: Target;
  /** Whether `plain` runs without the context model. */
  rulesOnly: boolean;
  /** Overrides of the system's weights, by feature name. */
  weights: Record<string, number>;
  /** Also limits the list size, since the decoder returns at most `beam` derivations. */
  beam: number;
  distortionLimit: number;
}

export interface TracedOption extends Span {
  words: string[];
  /** Weighted, without the language model and reordering, which depend on the neighbours. */
  score: number;
  /** The pair's training count; 0 if it is not in the phrase table. */
  count: number;
}

export type HypothesisStatus = 'kept' | 'recombined' | 'pruned';

/** A hypothesis at the time it was added to its stack. */
export interface TracedHypothesis {
  /** The rank, in its own stack, of the kept hypothesis that this one extends. */
  parent: number;
  /** Index of the option that extends it. */
  option: number;
  /** The orientation that the next option must have. */
  nextOrientation: number;
  score: number;
  /** The estimate for the tokens still to cover. */
  futureScore: number;
  /** If recombined, the rank of the hypothesis that it merged into, unless that one was later pruned. */
  recombinedRank?: number;
}

/** The count and the top hypotheses for each status, best first. All `kept` hypotheses are listed. */
export type TracedStack = Record<HypothesisStatus, { count: number; best: TracedHypothesis[] }>;

export interface TracedSearch {
  /** Under `plain`, the splits and drops that this search takes as given. */
  plan: string[];
  options: TracedOption[];
  /** Stack `n` is at index `n - 1`. The best complete hypothesis is the first in the last. */
  stacks: TracedStack[];
  /** The effective beam, which exceeds the requested one if pruning left too few outputs. */
  beam: number;
}

/** A lexicon rule that matched but produced no decoder option. */
export interface Removal extends Span {
  replacements: string[];
  reason: string;
}

/** What `plain` did with a scored substitution or restructuring. */
export interface Decision {
  /** The new words, or the whole sentence after a restructuring. */
  text: string;
  probability: number;
  /** The least `probability` at which it reaches the search. Undefined if the settings exclude its span. */
  threshold: number | undefined;
  /** Whether a rule supports it, which lowers `threshold`. */
  hasRule: boolean;
  outcome: 'applied' | 'suggested' | 'dropped';
  cause: 'passed' | 'outranked' | 'below-threshold' | 'unchecked' | 'known' | 'conflict';
}

export interface OptionDecision extends Decision {
  /** The n-gram model's natural-log score of how much better the new words fit their neighbours than the old. */
  ngramGain: number;
}

export interface RestructuringDecision extends Decision {
  kind: ChangeKind;
}

/** A span of tokens that is hard or has scored options. */
export interface SpanDecision extends Span {
  isHard: boolean;
  /** Present if the output keeps the span and explains it. */
  gloss: string | undefined;
  options: OptionDecision[];
}

export interface ExplainedCandidate extends Candidate {
  /** Its lower-case tokens. */
  keys: string[];
  /** One for each key, and one for the sentence's end. */
  wordScores: WordScore[];
}

export interface Explanation {
  system: ExplainedSystem;
  /** The sentence explained: the first, if the experiment had several. */
  sentence: string;
  tokens: Token[];
  /** For each token, whether the language model has it. */
  known: boolean[];
  syntax?: { parse: Structure; guards: Guards; removals: Removal[] };
  /** Under `plain`, the results of the score and threshold stages. */
  decisions?: { spans: SpanDecision[]; restructurings: RestructuringDecision[] };
  featureNames: readonly string[];
  weights: number[];
  defaultWeights: number[];
  /** One for `pbmt-r`, and one for each plan under `plain`. */
  searches: TracedSearch[];
  /** Index of the search that found the best score. */
  bestSearch: number;
  candidates: ExplainedCandidate[];
  chosen: number;
  /** The reranker ignores candidates whose score is more than this below the best. */
  rerankMargin: number;
}

/** A chain of options, scored as the decoder scores its own. */
export interface ScoredChain {
  /** The score after each option. The end of the sentence counts once all tokens are covered. */
  scores: number[];
  features: number[];
  isComplete: boolean;
}
