import type { Span } from '../../../text/span.ts';
import type { ParsedWords, Phrase } from './phrases.ts';

const MAX_SUBSTITUTION_TOKENS = 4;

/** Whether a span has at most `MAX_SUBSTITUTION_TOKENS` words, none of which is a name or a number. */
export function isSubstitutable(
  { keys, tags }: Pick<ParsedWords, 'keys' | 'tags'>,
  { start, end }: Span,
): boolean {
  if (end - start > MAX_SUBSTITUTION_TOKENS) return false;
  for (let index = start; index < end; index++)
    if (/^(?:NNP|CD)/.test(tags[index]) || !/^\p{L}/u.test(keys[index])) return false;
  return true;
}

/** Returns the substitution-table key of `phrase`: the tag of its head, then its words. */
export const getSubstitutionKey = (words: ParsedWords, phrase: Phrase): string | undefined =>
  isSubstitutable(words, phrase)
    ? `${words.tags[phrase.head]} ${words.keys.slice(phrase.start, phrase.end).join(' ')}`
    : undefined;
