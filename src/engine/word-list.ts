import { listLexemeKeys } from '../syntax/terms.ts';
import type { Settings } from '../systems/simplifier.ts';

/** A user's own words. Each field is also an option of `Engine.simplify` and `Engine.check`. */
export type WordList = Pick<Settings, 'protectedTerms' | 'replacements' | 'explanations'>;

export const EMPTY_WORD_LIST: WordList = { protectedTerms: [], replacements: [], explanations: [] };

const toKey = (term: string) => term.toLowerCase();

const keepLastByKey = <Item>(items: readonly Item[], getTerm: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [toKey(getTerm(item)), item])).values(),
];

/** Returns `base` with the entries of `added`. Keeping and replacing a term exclude each other, and `added` wins. */
export function mergeWordLists(base: WordList, added: Partial<WordList>): WordList {
  const { protectedTerms = [], replacements = [], explanations = [] } = added;
  const keptKeys = new Set(protectedTerms.map(toKey));
  // A protected term would block the replacement of any of its forms.
  const replacedKeys = new Set(replacements.flatMap(({ from }) => listLexemeKeys(from)));
  return {
    protectedTerms: keepLastByKey(
      [
        ...base.protectedTerms.filter((term) => !listLexemeKeys(term).some((key) => replacedKeys.has(key))),
        ...protectedTerms,
      ],
      (term) => term,
    ),
    replacements: keepLastByKey(
      [...base.replacements.filter(({ from }) => !keptKeys.has(toKey(from))), ...replacements],
      ({ from }) => from,
    ),
    explanations: keepLastByKey([...base.explanations, ...explanations], ({ term }) => term),
  };
}
