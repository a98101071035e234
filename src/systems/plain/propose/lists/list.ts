import { LIST_ITEM_PREFIX } from '../../../../text/pieces.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Edit } from '../../edits.ts';
import { countWords, type Restructuring } from '../plans/restructuring.ts';

const MIN_SENTENCE_WORDS = 18;
const MIN_LIST_WORDS = 8;
/** Two items are a list only if both they and the sentence are long. */
const MIN_PAIR_SENTENCE_WORDS = 24;
const MIN_PAIR_ITEM_WORDS = 5;
const LIST_REASON = 'The sentence held a list, so each item now has its own line.';

/** Whether `items` are long or many enough to be easier to read as a list. */
export function isWorthListing({ tree }: Analysis, items: readonly Span[]): boolean {
  const sentenceWordCount = countWords(tree, { start: 0, end: tree.length });
  const wordCounts = items.map((item) => countWords(tree, item));
  if (items.length === 2)
    return sentenceWordCount >= MIN_PAIR_SENTENCE_WORDS && Math.min(...wordCounts) >= MIN_PAIR_ITEM_WORDS;
  const listWordCount = wordCounts.reduce((total, count) => total + count, 0);
  return (
    items.length > 2 &&
    sentenceWordCount >= MIN_SENTENCE_WORDS &&
    (listWordCount >= MIN_LIST_WORDS || items.length > 4)
  );
}

/** Returns the edits that replace the separators between `items`. A conjunction stays at the end of its line. */
export function createSeparatorEdits({ tree }: Analysis, items: readonly Span[]): Edit[] {
  return items.slice(1).map((item, index) => {
    const separator = { start: items[index].end, end: item.start };
    const conjunction = tree.tokens
      .slice(separator.start, separator.end)
      .map(({ text }) => text)
      .filter((text) => text !== ',' && text !== ';');
    return {
      ...separator,
      words: [...(conjunction.length > 0 ? [',', ...conjunction] : []), LIST_ITEM_PREFIX],
    };
  });
}

/** Returns the edit that ends the lead-in with `words` and a colon, and starts the first item at `start`. */
export function createLeadInEdit({ tree }: Analysis, start: number, words: string[] = []): Edit {
  if (tree.getKey(start - 1) === ':' && words.length === 0)
    return { start, end: start, words: [LIST_ITEM_PREFIX] };
  const replacesPunctuation = /^(?:[,;:–—]|-+)$/.test(tree.getKey(start - 1));
  return {
    start: replacesPunctuation ? start - 1 : start,
    end: start,
    words: [...words, ':', LIST_ITEM_PREFIX],
  };
}

export const createListFromEdits = (edits: Edit[]): Restructuring => ({
  kind: 'list',
  reason: LIST_REASON,
  edits,
  capitalisedTokens: [],
});

/** Lists `items`, which end the sentence, under the text before them. */
export const createList = (analysis: Analysis, items: readonly Span[]): Restructuring =>
  createListFromEdits([createLeadInEdit(analysis, items[0].start), ...createSeparatorEdits(analysis, items)]);
