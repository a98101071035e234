import { overlaps, type Span } from '../../../text/span.ts';
import type { Substitution, SubstitutionProposal } from '../propose/substitution.ts';
import { getContentStems, isRepetitionPosition } from './repetition-filter.ts';

const getLength = ({ start, end }: Span) => end - start;
const isSameSubstitution = (a: Substitution, b: Substitution) =>
  a.start === b.start && a.end === b.end && a.words.join() === b.words.join();

/** Returns the options of `proposal` that are compatible with `prior`, and the reason for removing the others. */
function filterAgainst<Proposal extends SubstitutionProposal>(
  { match, options }: Proposal,
  prior: Proposal,
): { options: Proposal['options']; reason: string } {
  if (overlaps(match, prior.match)) {
    // The longer pattern has matched more of the context.
    if (getLength(prior.match) > getLength(match)) return { options: [], reason: 'longer' };
    const isNew = (option: Substitution) => !prior.options.some((other) => isSameSubstitution(option, other));
    return { options: options.filter(isNew), reason: 'offered' };
  }
  const { tree } = match;
  const isSameLemma = tree.getLemmas(match.head).some((lemma) => tree.isFormOf(prior.match.head, lemma));
  if (isSameLemma || !isRepetitionPosition(match, prior.match.head)) return { options, reason: '' };
  const usedStems = prior.options.flatMap(({ replacement }) => getContentStems(replacement));
  return {
    options: options.filter(
      ({ replacement }) => !getContentStems(replacement).some((stem) => usedStems.includes(stem)),
    ),
    reason: 'echo',
  };
}

/**
 * Removes options until any that do not overlap are safe to apply together. Longer matches have priority, and
 * otherwise earlier members of `proposals`.
 */
export function resolveConflicts<Proposal extends SubstitutionProposal>(
  proposals: readonly Proposal[],
): Proposal[] {
  const open: Proposal[] = [];
  return proposals
    .toSorted((a, b) => getLength(b.match) - getLength(a.match))
    .map((proposal) => {
      for (const prior of open) {
        if (proposal.options.length === 0) break;
        const { options, reason } = filterAgainst(proposal, prior);
        if (options.length < proposal.options.length)
          proposal = { ...proposal, options, rejectionReason: options.length > 0 ? undefined : reason };
      }
      if (proposal.options.length > 0) open.push(proposal);
      return proposal;
    });
}
