import type { Change } from '../../../text/pieces.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import { getEditedKeys, type Edit } from '../edits.ts';
import type { Substitution, SubstitutionProposal } from '../propose/substitution.ts';
import type { ScoredOption, ScoredProposal } from '../score/scorer.ts';

/** What the decoder may output for a span of tokens: one substitution, or one with others inside its object. */
export interface TranslationOption extends Span {
  changes: (Change & { edits: Edit[] })[];
  features: { swaps: number; ownSwaps: number; ruleOrder: number; learned: number };
}

export const getEdits = ({ changes }: TranslationOption): Edit[] =>
  changes.flatMap((change) => change.edits).sort((a, b) => a.start - b.start);

function describeSubstitution(
  { match }: SubstitutionProposal,
  { edits, words, replacement }: ScoredOption,
): string {
  const sourceText = getEditedKeys(match.tree, match, []).join(' ');
  if (replacement.words.length === 0) return `The sentence means the same without “${sourceText}”.`;
  const isShorter = edits.length === 1 && words.length < edits[0].end - edits[0].start;
  return `This is a ${isShorter ? 'shorter' : 'more common'} way to say “${sourceText}”.`;
}

/** Whether the words of `other` can replace those of `option` with no further edit. */
const isInterchangeable = (option: Substitution, other: Substitution, matchEnd: number): boolean =>
  other !== option &&
  other.words.length > 0 &&
  other.end === option.end &&
  option.end <= matchEnd &&
  other.edits.at(-1)?.start === option.edits.at(-1)?.start;

function convertProposal(proposal: ScoredProposal, alternativeMargin: number): TranslationOption[] {
  const { origin, match, options } = proposal;
  const bestPreference = Math.max(...options.map(({ preference }) => preference));
  // The reranker would take the longest alternative whatever its score, so only those near the best are kept.
  return options
    .filter(({ preference }) => preference >= bestPreference - alternativeMargin)
    .map((option) => {
      const { start, end, edits, replacement } = option;
      const alternatives = options
        .filter((other) => isInterchangeable(option, other, match.end))
        .map(({ words }) => words.join(' '));
      return {
        start,
        end,
        changes: [{ kind: 'word', reason: describeSubstitution(proposal, option), alternatives, edits }],
        features: {
          swaps: 1,
          ownSwaps: 0,
          ruleOrder: origin === 'rule' ? -match.rule.replacements.indexOf(replacement) : 0,
          learned: replacement.translationProbability ?? 0,
        },
      };
    });
}

const convertUserOption = ({ start, end, edits }: Substitution): TranslationOption => ({
  start,
  end,
  changes: [{ kind: 'word', reason: 'You asked for this swap.', edits }],
  features: { swaps: 0, ownSwaps: 1, ruleOrder: 0, learned: 0 },
});

/** "Make _ worse" spans its object, so it needs a second option that also applies the options inside the object. */
function addInnerOptions(
  outer: TranslationOption,
  options: readonly TranslationOption[],
): TranslationOption[] {
  const combined = structuredClone(outer);
  for (const inner of options) {
    const isInside = inner.start > outer.start && inner.end <= outer.end;
    if (!isInside || getEdits(combined).some((edit) => overlaps(edit, inner))) continue;
    combined.changes.push(...inner.changes);
    for (const name of Object.keys(combined.features) as (keyof TranslationOption['features'])[])
      combined.features[name] += inner.features[name];
  }
  return combined.changes.length > 1 ? [outer, combined] : [outer];
}

/** Converts accepted proposals to decoder options. A user's replacement excludes any other that overlaps it. */
export function buildTranslationOptions(
  userProposals: readonly SubstitutionProposal[],
  accepted: readonly ScoredProposal[],
  alternativeMargin: number,
): TranslationOption[] {
  const userOptions = userProposals.flatMap(({ options }) => options.map(convertUserOption));
  const options = [
    ...userOptions,
    ...accepted
      .flatMap((proposal) => convertProposal(proposal, alternativeMargin))
      .filter((option) => !userOptions.some((other) => overlaps(option, other))),
  ];
  const spansObject = (option: TranslationOption) => getEdits(option).some(({ start, end }) => start === end);
  return options.flatMap((option) => (spansObject(option) ? addInnerOptions(option, options) : [option]));
}
