import type { Analysis } from '../analyse/analysis.ts';
import type { RestructuringProposal } from '../propose/plans/restructuring.ts';
import type { SubstitutionOption, SubstitutionProposal } from '../propose/substitution.ts';

export interface ScoredOption extends SubstitutionOption {
  /** The probability that the substitution is right in this sentence. */
  probability: number;
  /** Ranks the options of one proposal. `Tuning.alternativeMargin` is on this scale. */
  preference: number;
  /** Present if the conditions of a rule with this replacement hold. */
  ruleVerdict?: 'accepted' | 'bold' | 'rejected';
  /** Whether the option may be suggested but never applied, whatever its probability. */
  isSuggestionOnly: boolean;
}

export interface ScoredProposal extends SubstitutionProposal {
  options: ScoredOption[];
}

export interface ScoredRestructuring extends RestructuringProposal {
  /** The probability that the result is right and well formed. */
  probability: number;
}

export interface SentenceScores {
  restructurings: ScoredRestructuring[];
  proposals: ScoredProposal[];
  /** For each of `analysis.entries`, the probability of each of its senses. They sum to less than 1 if none may fit. */
  senseProbabilities: number[][];
}

export interface OptionScorer {
  /** Scores all the guarded proposals of one sentence as a batch. The result depends on no other sentence. */
  score(
    analysis: Analysis,
    proposals: readonly SubstitutionProposal[],
    restructurings: readonly RestructuringProposal[],
  ): Promise<SentenceScores>;
}
