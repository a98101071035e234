import { findBlocks } from './blocks.ts';
import { findEnclosures } from './enclosures.ts';
import { shiftSpan, type Span } from './span.ts';
import { endsSentence, mayEndSentence } from './sentence-terminators.ts';
import { tokenize, type Token } from './tokens.ts';
import { createWordSet } from './word-set.ts';

const UNSPACED_TERMINATORS = createWordSet('。 ！ ？');
/** Closing punctuation, and footnote numbers as extracted from a PDF. */
const AFTER_TERMINATOR = /^(?:["')\]»!?]|\d{1,3}(?:,\d{1,3})?)$/;

/** For each token, whether the gap after it lies inside a quotation or bracket. */
function markEnclosedGaps(block: string, tokens: Token[]): Uint8Array {
  const enclosed = new Uint8Array(tokens.length);
  for (const { start, end, kind, closed } of findEnclosures(block, tokens)) {
    // A multi-paragraph quotation has an opening mark but no closing mark in this block.
    const continuesPastBlock = kind === 'quotation' && start === 0 && tokens[0].text === '"';
    if (closed || continuesPastBlock) enclosed.fill(1, start, end - 1);
  }
  return enclosed;
}

/** "2." or "B." in running text numbers the next sentence, and is not one itself. */
const isItemNumber = (tokens: Token[], first: number, last: number) =>
  last - first <= 1 && /^(?:\d\d?|[A-Z]\.)$/.test(tokens[first].text);

/** Offsets in `block` at which a new sentence starts. */
function findBoundaries(block: string): number[] {
  const tokens = tokenize(block);
  const enclosed = markEnclosedGaps(block, tokens);
  const boundaries: number[] = [];
  const isAttachedSuffix = (index: number) =>
    tokens[index]?.start === tokens[index - 1].end && AFTER_TERMINATOR.test(tokens[index].text);
  let first = 0;
  for (let last = 0; last < tokens.length; last++) {
    if (!mayEndSentence(tokens[last])) continue;
    const terminatorIndex = last;
    while (isAttachedSuffix(last + 1)) last++;
    if (last + 1 === tokens.length || enclosed[last]) continue;
    // A footnote mark stays with the sentence before it.
    const space = block.slice(tokens[last].end, tokens[last + 1].start).search(/\s\S*$/);
    if (space < 0 && !UNSPACED_TERMINATORS.has(tokens[terminatorIndex].text)) continue;
    if (isItemNumber(tokens, first, last) || !endsSentence(tokens, terminatorIndex, last)) continue;
    boundaries.push(tokens[last].end + space + 1);
    first = last + 1;
  }
  return boundaries;
}

function pushTrimmed(spans: Span[], source: string, start: number, end: number): void {
  const text = source.slice(start, end);
  const length = text.trim().length;
  const first = start + text.length - text.trimStart().length;
  if (length > 0) spans.push({ start: first, end: first + length });
}

/** Splits `block` into sentences. A quotation is never split, even if it contains sentence terminators. */
export function splitSentences(block: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const end of [...findBoundaries(block), block.length]) {
    pushTrimmed(sentences, block, start, end);
    start = end;
  }
  return sentences;
}

/** Returns the sentences of plain text without markup, in order. */
export const findSentences = (source: string): Span[] =>
  findBlocks(source).flatMap(({ start, end }) =>
    splitSentences(source.slice(start, end)).map((sentence) => shiftSpan(sentence, start)),
  );

/** Each line that is not blank, for input that has one sentence a line. */
export function findLines(source: string): Span[] {
  const lines: Span[] = [];
  for (const { 0: line, index } of source.matchAll(/[^\r\n]+/g)) {
    pushTrimmed(lines, source, index, index + line.length);
  }
  return lines;
}
