import { sum } from 'd3-array';
import type { EntryMatch } from '../../../lexicon/dictionary.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import type { Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { getEditedKeys, type Edit } from '../edits.ts';
import { resolveConflicts } from '../guard/conflicts.ts';
import type { RestructuringProposal } from '../propose/plans/restructuring.ts';
import { isTaggedAs } from '../propose/providers.ts';
import type { Substitution, SubstitutionProposal } from '../propose/substitution.ts';
import type { Tuning } from '../tuning.ts';
import type { OptionScorer, ScoredProposal, SentenceScores } from './scorer.ts';

/** How many tokens on each side of a substitution the language model scores. */
const WINDOW_TOKENS = 3;
/** A sense is weighted by its rank to minus this power, so that a first sense outweighs the next two by a margin. */
const RANK_EXPONENT = 1.2;

/** Returns the keys of `span` and its surrounding window, after `edits`. */
const getWindowKeys = (tree: Tree, { start, end }: Span, edits: Edit[]): string[] =>
  getEditedKeys(
    tree,
    { start: Math.max(start - WINDOW_TOKENS, 0), end: Math.min(end + WINDOW_TOKENS, tree.length) },
    edits,
  );

const scoreKeys = (language: LanguageModel, keys: string[]): number =>
  language.computeLog10Probability(keys, { wholeSentence: false });

/** Returns log10 p(window | old words) − log10 p(window | new words): how much worse the new words fit. */
export function computeContextScoreLoss(
  language: LanguageModel,
  tree: Tree,
  substitution: Pick<Substitution, 'start' | 'end' | 'edits'>,
): number {
  const scoreWindow = (edits: Edit[]) =>
    scoreKeys(language, getWindowKeys(tree, substitution, edits)) -
    scoreKeys(language, getEditedKeys(tree, substitution, edits));
  return scoreWindow([]) - scoreWindow(substitution.edits);
}

/** Estimates sense probabilities from the tag and the entry's order alone. A name has no sense. */
function estimateSenseProbabilities({ tree, guards }: Analysis, entry: EntryMatch): number[] {
  if (guards[entry.start] === 'name' && entry.senses.every(({ headword }) => /^\p{Ll}/u.test(headword)))
    return entry.senses.map(() => 0);
  const taggedSenses = entry.senses.filter((sense) => isTaggedAs(tree, entry, sense));
  const ranked = taggedSenses.length > 0 ? taggedSenses : entry.senses;
  const weights = entry.senses.map((sense) =>
    ranked.includes(sense) ? (ranked.indexOf(sense) + 1) ** -RANK_EXPONENT : 0,
  );
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The scorer of rules-only mode: a rule's option has probability 1 unless the n-gram model vetoes it. */
export class NgramScorer implements OptionScorer {
  constructor(
    private readonly language: LanguageModel,
    private readonly tuning: Tuning,
  ) {}

  async score(
    analysis: Analysis,
    proposals: readonly SubstitutionProposal[],
    restructurings: readonly RestructuringProposal[],
  ): Promise<SentenceScores> {
    return {
      restructurings: restructurings.map((proposal) => ({ ...proposal, probability: 1 })),
      proposals: resolveConflicts(proposals).map((proposal) => this.scoreProposal(proposal)),
      senseProbabilities: analysis.entries.map((entry) => estimateSenseProbabilities(analysis, entry)),
    };
  }

  private scoreProposal(proposal: SubstitutionProposal): ScoredProposal {
    const { language } = this;
    const { weights, maxContextScoreLoss } = this.tuning;
    const { tree, rule } = proposal.match;
    const fitting = proposal.options.filter(
      (option) => computeContextScoreLoss(language, tree, option) <= maxContextScoreLoss,
    );
    const extent = {
      start: Math.min(...fitting.map(({ start }) => start)),
      end: Math.max(...fitting.map(({ end }) => end)),
    };
    const options = fitting.map((option) => {
      const keys = fitting.length > 1 ? getWindowKeys(tree, extent, option.edits) : [];
      const preference =
        weights.languageModel * Math.LN10 * scoreKeys(language, keys) -
        weights.wordPenalty * keys.length -
        weights.ruleOrder * rule.replacements.indexOf(option.replacement) +
        weights.learned * (option.replacement.translationProbability ?? 0);
      return { ...option, probability: 1, preference, isSuggestionOnly: false };
    });
    const isVetoed = proposal.options.length > 0 && options.length === 0;
    return { ...proposal, options, rejectionReason: isVetoed ? 'n-gram' : proposal.rejectionReason };
  }
}
