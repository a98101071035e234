import { overlaps, type Span } from '../../text/span.ts';
import type { Choice, Replacement } from './choice.ts';
import { diffWords } from './word-diff.ts';

/** The fraction of the shorter sentence's words that two versions of a sentence must share. */
const MIN_SHARED_FRACTION = 2 / 3;
/** How many sentences on each side of an edited sentence's index may be its new version. */
const SEARCH_RADIUS = 2;

/** A sentence that an edit has turned, wholly or in part, into `after`. */
export interface SentenceEdit {
  after: string;
  replacements: Replacement[];
}

const countWords = (text: string) => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.length ?? 0;

/** Returns the edits that turn `before` into those of `sentences` that resemble it, the most similar first. */
function matchSentences(before: string, sentences: readonly string[]): SentenceEdit[] {
  return sentences
    .map((after) => {
      const replacements = diffWords(before, after);
      const sharedCount = countWords(after) - countWords(replacements.map(({ text }) => text).join(' '));
      return { after, replacements, sharedCount };
    })
    .filter(
      ({ after, replacements, sharedCount }) =>
        (replacements.length === 1 && sharedCount > 0) ||
        sharedCount >= MIN_SHARED_FRACTION * Math.max(1, Math.min(countWords(before), countWords(after))),
    )
    .sort((a, b) => b.sharedCount - a.sharedCount);
}

/**
 * Compares two sentence lists. The returned function gives the new versions of a sentence of `previous`: none if it
 * was not edited, one after a correction, and two after a split.
 */
export function createEditFinder(
  previous: readonly string[],
  next: readonly string[],
): (sentence: string) => SentenceEdit[] {
  const sharedLimit = Math.min(previous.length, next.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < sharedLimit && previous[prefixLength] === next[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < sharedLimit &&
    previous.at(-1 - suffixLength) === next.at(-1 - suffixLength)
  )
    suffixLength++;
  const [removed, added] = [previous, next].map((list) =>
    list.slice(prefixLength, list.length - suffixLength),
  );
  const removedIndexes = new Map(removed.map((sentence, index) => [sentence, index]));
  const addedSentences = new Set(added);
  const cache = new Map<string, SentenceEdit[]>();

  return (sentence) => {
    const index = removedIndexes.get(sentence);
    if (index === undefined || addedSentences.has(sentence)) return [];
    const neighbours = [index, index + added.length - removed.length].flatMap((centre) =>
      added.slice(Math.max(0, centre - SEARCH_RADIUS), Math.max(0, centre + SEARCH_RADIUS + 1)),
    );
    const newSentences = [...new Set(neighbours)].filter((other) => !removedIndexes.has(other));
    const edits = cache.get(sentence) ?? matchSentences(sentence, newSentences);
    cache.set(sentence, edits);
    return edits;
  };
}

function mapSpan<Mapped extends Span>(span: Mapped, replacements: readonly Replacement[]): Mapped {
  const shift = replacements
    .filter(({ end }) => end <= span.start)
    .reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  return { ...span, start: span.start + shift, end: span.end + shift };
}

/** Returns `choice` in the offsets of the edited sentence, or `undefined` if the edit changed its words. */
export function rebaseChoice(choice: Choice, { replacements }: SentenceEdit): Choice | undefined {
  const spans = [choice, ...choice.pieces];
  if (replacements.some((replacement) => spans.some((span) => overlaps(span, replacement)))) return undefined;
  return {
    ...mapSpan(choice, replacements),
    pieces: choice.pieces.map((piece) => mapSpan(piece, replacements)),
  };
}
