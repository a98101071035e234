import type { Dictionary } from '../../lexicon/dictionary.ts';
import type { Target } from '../../systems/simplifier.ts';
import type { Annotation } from '../../text/annotations.ts';
import { tokenize } from '../../text/tokens.ts';

/**
 * Whether `annotation`, whose text is `term`, probably has a sense that the reader knows. Without the context model, a
 * common word is marked for its many rare senses ("keys"), and the auxiliary "being" as a noun.
 */
export function isProbablyKnown(
  dictionary: Dictionary,
  { senseId }: Annotation,
  term: string,
  target: Target,
): boolean {
  const senses = dictionary.findEntries(tokenize(term)).flatMap((entry) => entry.senses);
  const likeliest = senses.find(({ id }) => id === senseId);
  return likeliest !== undefined && (likeliest.level <= target || term.toLowerCase() === 'being');
}
