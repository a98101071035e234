import type { RuleMatch } from '../../../lexicon/conditions.ts';
import { NONE } from '../../../syntax/tree.ts';
import { isPreposition } from '../../../syntax/usage.ts';
import { createWordSet } from '../../../text/word-set.ts';
import { spansBoundary, type Analysis } from '../analyse/analysis.ts';
import { CONTINUING_WORDS } from '../analyse/lead-in.ts';
import { getEditedKeys } from '../edits.ts';
import type { Substitution, SubstitutionOption, SubstitutionProposal } from '../propose/substitution.ts';
import { breaksConstruction } from './constructions.ts';
import { preservesPolarityAndModality } from './polarity.ts';
import { repeatsSentenceWord } from './repetition-filter.ts';
import type { Guard } from './token-guards.ts';

/** Users know their own names and terms, so only these guards apply to their replacements. */
const USER_GUARDS: readonly Guard[] = ['protected', 'quotation', 'verbatim'];
const REPEATED_LINKS = createWordSet('to for of with on upon by from that');

/** Returns the guard that blocks a substitution, if any. A number may pass through one that keeps it. */
function findBlockingGuard(analysis: Analysis, { edits }: Substitution, isUser: boolean): string | undefined {
  const { tree, guards } = analysis;
  for (const edit of edits) {
    const { start, end, words } = edit;
    for (let index = start; index < end; index++) {
      const guard = guards[index];
      const isExempt = isUser
        ? guard && !USER_GUARDS.includes(guard)
        : guard === 'number' && words.includes(tree.getKey(index));
      if (guard && !isExempt) return guard;
      if (index > start && /\S/.test(tree.getGapBefore(index).replace(/\n[ \t]*>/, ''))) return 'markup';
    }
    if (spansBoundary(analysis, edit)) return 'markup';
    if (start < end && /^[/\\=<>_@-]$/.test(tree.getKey(start - 1)) && tree.getGapBefore(start) === '')
      return 'joined';
    if (start < end && /^[/\\=<>_@(-]$/.test(tree.getKey(end)) && tree.getGapBefore(end) === '')
      return 'joined';
  }
  return undefined;
}

/** Whether a later "and to …" depends on a link word that `words` lack or use in another position. */
function strandsLink({ tree, start, end }: RuleMatch, words: string[]): boolean {
  const lostKeys = [start, end - 1]
    .filter(
      (index) => REPEATED_LINKS.has(tree.getKey(index)) || (index === end - 1 && isPreposition(tree, index)),
    )
    .filter((index) => words.at(index === start && end - start > 1 ? 0 : -1) !== tree.getKey(index))
    .map((index) => tree.getKey(index));
  const isRepeatedLink = (index: number) =>
    lostKeys.includes(tree.getKey(index)) && /^(?:and|or|nor|but|,)$/.test(tree.getKey(index - 1));
  return lostKeys.length > 0 && tree.findToken({ start: end, end: tree.length }, isRepeatedLink) !== NONE;
}

/** Whether `words` change the last word of a lead-in, which every item of its list continues. */
function changesLeadInEnding({ tree, end }: RuleMatch, words: string[]): boolean {
  const [lastKey, lastWord = ''] = [tree.getKey(end - 1), words.at(-1)];
  const endsLeadIn = end === tree.length - 1 && tree.getKey(end) === ':';
  return endsLeadIn && lastKey !== lastWord && [lastKey, lastWord].some((word) => CONTINUING_WORDS.has(word));
}

function checkOption(
  analysis: Analysis,
  { origin, match }: SubstitutionProposal,
  option: SubstitutionOption,
): string | undefined {
  const { inflected, replacement } = option;
  if (origin !== 'user') {
    const { words } = inflected;
    if (strandsLink(match, words) || changesLeadInEnding(match, words) || breaksConstruction(match, words))
      return 'grammar';
    if (!preservesPolarityAndModality(getEditedKeys(match.tree, inflected, []), words)) return 'force';
    if (repeatsSentenceWord(match, replacement)) return 'echo';
  }
  return findBlockingGuard(analysis, option, origin === 'user');
}

/** Removes every option that touches a guarded token, weakens a condition, repeats a word or breaks the grammar. */
export function guardProposal(analysis: Analysis, proposal: SubstitutionProposal): SubstitutionProposal {
  if (proposal.options.length === 0) return proposal;
  const reasons = proposal.options.map((option) => checkOption(analysis, proposal, option));
  const options = proposal.options.filter((_, index) => !reasons[index]);
  return { ...proposal, options, rejectionReason: options.length > 0 ? undefined : reasons.at(-1) };
}
