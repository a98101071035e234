import { guardProposal } from '../systems/plain/guard/option-guards.ts';
import { proposeRuleReplacements } from '../systems/plain/propose/providers.ts';
import type { SubstitutionProposal } from '../systems/plain/propose/substitution.ts';
import type { PipelineTrace } from '../systems/plain/tracer.ts';
import { DEFAULT_SETTINGS, type Settings } from '../systems/simplifier.ts';
import { overlaps } from '../text/span.ts';
import type { Removal } from './explanation.ts';
import { describeRejection } from './rejection-messages.ts';

const getReplacementTexts = ({ match }: SubstitutionProposal) =>
  match.rule.replacements.map(({ words }) => words.join(' '));

/** Returns the proposal of every rule that matches at any level, after the guards and, if it ran, the n-gram veto. */
const listRuleProposals = ({ analysis, proposals }: PipelineTrace): SubstitutionProposal[] =>
  proposeRuleReplacements(analysis, { ...DEFAULT_SETTINGS, level: 'strong' }).map(
    (unguarded) =>
      proposals.find(
        ({ match }) => match.rule === unguarded.match.rule && match.start === unguarded.match.start,
      ) ?? guardProposal(analysis, unguarded),
  );

/**
 * Returns the replacements that were removed before the context model or, if `rulesOnly`, before the decoder. They are
 * in source order, merged by span and reason.
 */
export function findRemovals(trace: PipelineTrace, { rulesOnly }: Settings): Removal[] {
  const { analysis } = trace;
  const removals = new Map<string, Removal>();
  const proposals = rulesOnly
    ? listRuleProposals(trace)
    : trace.guarded.filter(({ rejectionReason }) => rejectionReason);
  for (const proposal of proposals) {
    const { start, end } = proposal.match;
    // Words that another proposal supplies for the same span were not removed.
    const retained = (rulesOnly ? trace.accepted : trace.proposals)
      .filter(({ match }) => overlaps(match, proposal.match))
      .flatMap((other) =>
        rulesOnly
          ? getReplacementTexts(other)
          : other.options.map(({ replacement }) => replacement.words.join(' ')),
      );
    const removed = getReplacementTexts(proposal).filter((text) => !retained.includes(text));
    if (removed.length === 0) continue;
    const reason = proposal.rejectionReason
      ? describeRejection(analysis.lexicon, proposal)
      : 'It is not offered at this level.';
    const key = `${start} ${end} ${reason}`;
    const replacements = [...new Set([...(removals.get(key)?.replacements ?? []), ...removed])];
    removals.set(key, { start, end, reason, replacements });
  }
  return [...removals.values()].sort((a, b) => a.start - b.start);
}
