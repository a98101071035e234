import type { Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { capitalise } from '../../../../text/tokens.ts';
import { createSplit, type Restructuring } from '../plans/restructuring.ts';

/** Whether a comma, colon, semicolon or dash precedes `index`. An unspaced hyphen or en dash joins a range instead. */
export const hasSeparatorBefore = (tree: Tree, index: number): boolean =>
  /^(?:[,;:—]|--)$/.test(tree.getKey(index - 1)) ||
  (/^[-–]$/.test(tree.getKey(index - 1)) && tree.getGapBefore(index) !== '');

/** Capitalises the first of `words`, unless its case is significant, as in "eBay". */
export const capitaliseFirst = (words: readonly string[]): string[] =>
  words.map((word, index) => (index === 0 && word === word.toLowerCase() ? capitalise(word) : word));

/** Ends the sentence before `span` and any separator that precedes it, and replaces `span` with `opening`. */
export function createSplitAt(
  tree: Tree,
  { start, end }: Span,
  opening: readonly string[],
  { reason, ...details }: Partial<Pick<Restructuring, 'reason' | 'variant' | 'antecedent' | 'copied'>> = {},
): Restructuring {
  const span = { start: hasSeparatorBefore(tree, start) ? start - 1 : start, end };
  return { ...createSplit(span, capitaliseFirst(opening), reason), ...details };
}
