import type { OptionQuery, SenseQuery } from '../../../context/context-model.ts';
import { getHeadword, getReplacementId } from '../../../lexicon/pattern.ts';
import type { Pattern, Replacement } from '../../../lexicon/rule.ts';
import type { SenseReplacement } from '../../../lexicon/sense.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { resolveConflicts } from '../guard/conflicts.ts';
import { isTaggedAs } from '../propose/providers.ts';
import type { SubstitutionOption, SubstitutionProposal } from '../propose/substitution.ts';

/** One distinct replacement of one span, with what the dictionary and the rules say of it. */
export interface MergedOption extends OptionQuery {
  replacementId: string;
  proposal: SubstitutionProposal;
  option: SubstitutionOption;
  /** The index in `analysis.entries` of the entry with the same span, or -1. */
  entryIndex: number;
  /** The indexes of the entry's senses that list the replacement, and their listings of it. */
  senseIndexes: number[];
  listings: SenseReplacement[];
  /** `accepted` and `bold` mean that a rule's conditions hold; `rejected` means that they all failed. */
  ruleVerdict?: 'accepted' | 'bold' | 'rejected';
}

/** Whether the dictionary says that the replacement narrows or widens every sense that lists it. */
export const isApproximate = ({ listings }: MergedOption): boolean =>
  listings.length > 0 && listings.every(({ equivalence }) => equivalence === 'approximate');

export const getNoSenseKey = (headword: string): string => `${headword}#0`;

export const getOptionRowKey = (pattern: Pattern, replacement: Replacement): string =>
  `${getHeadword(pattern)}>${getReplacementId(replacement, pattern.wordClass)}`;

export const createSenseQueries = ({ tree, entries }: Analysis): SenseQuery[] =>
  entries.map((entry) => ({
    start: entry.start,
    end: entry.end,
    rowKeys: [getNoSenseKey(entry.senses[0].headword), ...entry.senses.map(({ id }) => id)],
    tagMatches: [false, ...entry.senses.map((sense) => isTaggedAs(tree, entry, sense))],
  }));

/** Merges the options of all providers by span and replacement. An earlier proposal supplies the option. */
export function mergeOptions(
  { entries }: Analysis,
  proposals: readonly SubstitutionProposal[],
): MergedOption[] {
  const merged = new Map<string, MergedOption>();
  const getKey = ({ match }: SubstitutionProposal, replacement: Replacement) =>
    `${match.start} ${match.end} ${getReplacementId(replacement, match.rule.wordClass)}`;
  for (const proposal of proposals) {
    const { start, end, rule } = proposal.match;
    const entryIndex = entries.findIndex((entry) => entry.start === start && entry.end === end);
    const senses = entries[entryIndex]?.senses ?? [];
    for (const option of proposal.options) {
      const key = getKey(proposal, option.replacement);
      if (merged.has(key)) continue;
      const replacementId = getReplacementId(option.replacement, rule.wordClass);
      const listings = senses.map(({ replacements }) => replacements.find(({ id }) => id === replacementId));
      merged.set(key, {
        start,
        end,
        rowKey: getOptionRowKey(rule, option.replacement),
        inflected: option.inflected,
        replacementId,
        proposal,
        option,
        entryIndex,
        senseIndexes: listings.flatMap((listing, index) => (listing ? index : [])),
        listings: listings.filter((listing) => listing !== undefined),
      });
    }
  }
  const ruleProposals = proposals.filter(({ origin }) => origin === 'rule');
  const accepted = resolveConflicts(ruleProposals).filter(
    ({ rejectionReason }) => !rejectionReason || rejectionReason === 'offered',
  );
  for (const proposal of ruleProposals) {
    const { replacements, isBold } = proposal.match.rule;
    for (const replacement of replacements) {
      const target = merged.get(getKey(proposal, replacement));
      if (!target || target.ruleVerdict === 'accepted') continue;
      if (accepted.some(({ match }) => match === proposal.match))
        target.ruleVerdict = isBold ? 'bold' : 'accepted';
      else target.ruleVerdict ??= 'rejected';
    }
  }
  return [...merged.values()];
}
