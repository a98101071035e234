import { findEnclosures } from '../../../text/enclosures.ts';
import { findSentences } from '../../../text/sentences.ts';
import type { Span } from '../../../text/span.ts';
import { isCapitalised, type Token } from '../../../text/tokens.ts';
import { createWordSet } from '../../../text/word-set.ts';

/** Some checks are quadratic in the token count, so a longer sentence is split into parts. */
export const MAX_SENTENCE_TOKENS = 250;

/** Character spans that tile the sentence, cut after punctuation where possible and never inside a quotation. */
export function splitLongSentence(
  sentence: string,
  tokens: readonly Token[],
): (Span & { isTooLong: boolean })[] {
  const isQuoted = new Uint8Array(tokens.length);
  for (const { start, end, kind } of findEnclosures(sentence, tokens))
    if (kind === 'quotation') isQuoted.fill(1, start + 1, end);
  const parts = [];
  for (let first = 0, index = 1; index <= tokens.length; index++) {
    const length = index - first;
    const isCutPoint = /^[,;:.]$/.test(tokens[index - 1].key)
      ? length >= MAX_SENTENCE_TOKENS / 2
      : length >= MAX_SENTENCE_TOKENS;
    if (index < tokens.length && (isQuoted[index] || !isCutPoint)) continue;
    parts.push({
      start: first === 0 ? 0 : tokens[first].start,
      end: tokens.at(index)?.start ?? sentence.length,
      isTooLong: length > MAX_SENTENCE_TOKENS,
    });
    first = index;
  }
  return parts;
}

const MAX_LABEL_TOKENS = 3;
/** A label with one of these governs all that follows it. */
const SCOPE_WORDS = createWordSet('if when unless not never no said says wrote myth claim false');

/** Returns the offsets at which a new segment starts: after a label such as "Results:", or after a full stop. */
export function findSegmentBoundaries(text: string, tokens: readonly Token[]): number[] {
  const colon = tokens.findIndex(({ key }) => key === ':');
  const isLabel =
    colon > 0 &&
    colon <= MAX_LABEL_TOKENS &&
    tokens.slice(0, colon).every(({ key, kind }) => kind === 'word' && !SCOPE_WORDS.has(key)) &&
    isCapitalised(tokens.at(colon + 1)?.text ?? '') &&
    /^:\s/.test(text.slice(tokens[colon].start));
  const hasInnerStop = /[.!?][^\w\s.!?]{0,8}\s[^\w.!?]{0,8}\p{Lu}/u.test(text);
  const starts = hasInnerStop
    ? findSentences(text)
        .map(({ start }) => start)
        .slice(1)
    : [];
  return isLabel && !(starts[0] <= tokens[colon + 1].start) ? [tokens[colon + 1].start, ...starts] : starts;
}
