import type { Tree } from '../../syntax/tree.ts';
import { LIST_ITEM_PREFIX, type Piece } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';

/** New words for a span of tokens. An empty span inserts them, and no words drop the span. */
export interface Edit extends Span {
  words: string[];
}

const ATTACHES_LEFT = /^(?:[,.;:!?)\]%”/\n]|['’](?:s|re|ve|d|ll|m)?$|n['’]t$)/;
const ATTACHES_RIGHT = /(?:^|[\s([“/\p{Sc}])$/u;

export const joinWords = (words: readonly string[]): string =>
  words.reduce(
    (text, word) => (ATTACHES_RIGHT.test(text) || ATTACHES_LEFT.test(word) ? text + word : `${text} ${word}`),
    '',
  );

/** An edit that starts a list item also replaces the white space before the item. */
function convertToItemPiece(tree: Tree, { start, end }: Span, text: string): Piece {
  const itemStart = tree.tokens[end].start - tree.getGapBefore(end).replace(/^.*\s/s, '').length;
  if (start === 0) return { start: tree.tokens[0].start, end: itemStart, text };
  const gapStart = tree.tokens[start - 1].end + tree.getGapBefore(start).search(/\s|$/);
  return { start: gapStart, end: itemStart, text: ATTACHES_LEFT.test(text) ? text : ` ${text}` };
}

/** Whether a token with no space before it is a clitic, or follows a word or a number, as the "%" of "5%" does. */
const isAttachedToWord = (tree: Tree, index: number) =>
  ATTACHES_LEFT.test(tree.getKey(index)) ||
  tree.getTag(index) === 'POS' ||
  /[\p{L}\p{N}]$/u.test(tree.getKey(index - 1));

/** Converts an edit from token indexes to character offsets, and adds or removes the adjacent spaces. */
export function convertToPiece(tree: Tree, { start, end, words }: Edit): Piece {
  const { tokens } = tree;
  const text = joinWords(words);
  if (text.endsWith(LIST_ITEM_PREFIX)) return convertToItemPiece(tree, { start, end }, text);
  if (start === end) {
    if (start === 0) return { start: tokens[0].start, end: tokens[0].start, text: `${text} ` };
    const offset = tokens[start - 1].end + tree.getGapBefore(start).search(/\s|$/);
    return { start: offset, end: offset, text: ATTACHES_LEFT.test(text) ? text : ` ${text}` };
  }
  const span = { start: tokens[start].start, end: tokens[end - 1].end, text };
  const gapBefore = tree.getGapBefore(start);
  const spaceBefore = gapBefore.length - gapBefore.trimEnd().length;
  const spaceAfter = end < tree.length ? tree.getGapBefore(end).search(/\S|$/) : 0;
  if (text === '') {
    const removesSpaceBefore = end === tree.length || ATTACHES_LEFT.test(tree.getKey(end));
    if (spaceBefore > 0 && removesSpaceBefore) return { ...span, start: span.start - spaceBefore };
    return start === 0 || spaceBefore > 0 || tree.getKey(start - 1) === '('
      ? { ...span, end: span.end + spaceAfter }
      : span;
  }
  if (ATTACHES_LEFT.test(text)) span.start -= spaceBefore;
  else if (spaceBefore === 0 && isAttachedToWord(tree, start)) span.text = ` ${text}`;
  if (spaceAfter === 0 && tree.tokens[end - 1].kind === 'symbol' && !tree.isBoundary(end)) span.text += ' ';
  return span;
}

/** Returns the keys of a span of tokens after `edits`, which are sorted and lie within it. */
export function getEditedKeys(tree: Tree, { start, end }: Span, edits: readonly Edit[]): string[] {
  const keys: string[] = [];
  let index = start;
  for (const edit of edits) {
    while (index < edit.start) keys.push(tree.getKey(index++));
    for (const word of edit.words) keys.push(word.trim().toLowerCase());
    index = edit.end;
  }
  while (index < end) keys.push(tree.getKey(index++));
  return keys;
}
