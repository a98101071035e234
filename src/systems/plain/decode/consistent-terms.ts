import { getHeadword, getReplacementId } from '../../../lexicon/pattern.ts';
import type { ScoredOption, ScoredProposal } from '../score/scorer.ts';

/** A repeated noun takes the replacement of its other use from this probability. */
export const MIN_REPEAT_PROBABILITY = 0.6;

const getId = ({ replacement }: ScoredOption): string => getReplacementId(replacement, 'n');

/**
 * Returns `accepted` such that a noun that the sentence repeats is replaced in the same way each time, or not at all:
 * "one count … nine charges" reads as two things. Rules-only scores are all 1 and are left alone.
 */
export function keepTermsConsistent(
  accepted: readonly ScoredProposal[],
  proposals: readonly ScoredProposal[],
): ScoredProposal[] {
  const isTerm = ({ match, options }: ScoredProposal) =>
    match.rule.wordClass === 'n' && options.some(({ probability }) => probability < 1);
  const handled = new Set<string>();
  return accepted.flatMap((proposal) => {
    if (!isTerm(proposal)) return proposal;
    const headword = getHeadword(proposal.match.rule);
    const uses = proposals.filter((other) => isTerm(other) && getHeadword(other.match.rule) === headword);
    if (uses.length < 2) return proposal;
    if (handled.has(headword)) return [];
    handled.add(headword);
    const isRepeat = (option: ScoredOption) =>
      getId(option) === getId(proposal.options[0]) &&
      !option.isSuggestionOnly &&
      option.probability >= MIN_REPEAT_PROBABILITY;
    const repeats = uses.map((use) => ({ ...use, options: use.options.filter(isRepeat) }));
    return repeats.every(({ options }) => options.length > 0) ? repeats : [];
  });
}
