import type { Vocabulary } from '../../models/vocabulary.ts';

/**
 * Returns, sorted, those of `words` that `vocabulary` capitalises although they are in `oftenLowerCase`. A model
 * stores them, so that it writes "the house" and not "the House".
 */
export const findCommonWords = (
  words: Iterable<string>,
  oftenLowerCase: ReadonlySet<string>,
  vocabulary: Vocabulary,
): string[] =>
  [...new Set(words)]
    .filter((word) => oftenLowerCase.has(word) && vocabulary.isCapitalised(vocabulary.getId(word)))
    .sort();
