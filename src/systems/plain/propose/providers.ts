import { group } from 'd3-array';
import type { RuleMatch } from '../../../lexicon/conditions.ts';
import type { EntryMatch } from '../../../lexicon/dictionary.ts';
import { findRuleMatches, getRejectionReason, getUsage, hasClass } from '../../../lexicon/match.ts';
import type { Pattern, Replacement, Rule, WordClass } from '../../../lexicon/rule.ts';
import type { Sense } from '../../../lexicon/sense.ts';
import type { Tree } from '../../../syntax/tree.ts';
import type { Span } from '../../../text/span.ts';
import { createProposal, type OptionProvider } from './substitution.ts';

const CLASS_BY_TAG: Partial<Record<string, WordClass>> = { NN: 'n', VB: 'v', JJ: 'a', RB: 'r' };
/** Above this tag confidence, senses of other word classes get no options. */
const MIN_DECISIVE_TAG_CONFIDENCE = 0.97;

/** Returns the match of a rule that has no conditions. */
export function createMatch(
  tree: Tree,
  { start, end }: Span,
  { pattern, head, wordClass }: Pattern,
  replacements: Replacement[],
): RuleMatch {
  const rule: Rule = { pattern, head, wordClass, replacements, conditions: [], takes: [], prepositions: [] };
  return { tree, rule, start, end, head: start + head, usage: getUsage(tree, rule, start + head, end) };
}

/** Proposes the replacements of the rules that `settings.level` enables and whose conditions hold. */
export const proposeRuleReplacements: OptionProvider = ({ tree, lexicon }, { level }) => {
  const isEnabled = ({ isBold, isRare }: Rule) =>
    level === 'strong' || (!isBold && (level === 'standard' || !!isRare));
  return findRuleMatches(lexicon, tree, isEnabled).map((match) => {
    const rejectionReason = getRejectionReason(lexicon, match);
    return rejectionReason
      ? { origin: 'rule', match, options: [], rejectionReason }
      : createProposal('rule', match);
  });
};

/** Whether the tagger agrees with the word class of `sense` at `entry`. */
export const isTaggedAs = (tree: Tree, { start }: EntryMatch, { head, wordClass }: Sense): boolean =>
  !wordClass || CLASS_BY_TAG[tree.getTag(start + head).slice(0, 2)] === wordClass;

function mayHaveClass(tree: Tree, entry: EntryMatch, sense: Sense): boolean {
  const head = entry.start + sense.head;
  // A verb's replacement is inflected by its tag, so the tag must agree with the form.
  if (sense.wordClass === 'v') return hasClass(tree, head, sense);
  return (
    isTaggedAs(tree, entry, sense) ||
    /^VB[NG]$/.test(tree.getTag(head)) ||
    !entry.senses.some((other) => isTaggedAs(tree, entry, other)) ||
    tree.parse.getTagConfidence(head) < MIN_DECISIVE_TAG_CONFIDENCE
  );
}

/** Proposes the replacements of every sense of every dictionary entry. Only the context model can choose among them. */
const proposeDictionaryReplacements: OptionProvider = ({ tree, entries }) =>
  entries.flatMap((entry) => {
    const senses = entry.senses.filter(
      (sense) => sense.replacements.length > 0 && mayHaveClass(tree, entry, sense),
    );
    return Array.from(
      group(senses, ({ headword, wordClass }) => `${headword} ${wordClass}`).values(),
      (sameClass) => {
        const replacements = sameClass
          .flatMap((sense) => sense.replacements)
          .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index);
        return createProposal('dictionary', createMatch(tree, entry, sameClass[0], replacements));
      },
    );
  });

/** The providers of context mode. There the level sets the threshold, so every rule is enabled. */
export const CONTEXT_PROVIDERS: readonly OptionProvider[] = [
  proposeDictionaryReplacements,
  (analysis, settings) => proposeRuleReplacements(analysis, { ...settings, level: 'strong' }),
];
