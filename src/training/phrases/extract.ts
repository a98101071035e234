import type { Span } from '../../text/span.ts';
import { areLinked, isUnlinked, type AlignedCorpus } from '../alignment/links.ts';

export const MAX_PHRASE_TOKENS = 7;

/** Receives the source position and length of a phrase pair, then its target position and length. */
export type PhraseVisitor = (
  sourceStart: number,
  sourceLength: number,
  targetStart: number,
  targetLength: number,
) => void;

/** Visits each target phrase that is consistent with the source phrase: no link may cross the pair's boundary. */
export function extractSourceSpan(
  corpus: AlignedCorpus,
  position: number,
  length: number,
  visit: PhraseVisitor,
): void {
  const { source, target } = corpus;
  let first = 0x3fffffff;
  let last = -1;
  for (let link = source.links.starts[position]; link < source.links.starts[position + length]; link++) {
    first = Math.min(first, source.links.values[link]);
    last = Math.max(last, source.links.values[link]);
  }
  if (last < 0 || last - first >= MAX_PHRASE_TOKENS) return;
  // The target span holds all the source span's links, so any further link leaves the pair.
  const links = source.links.starts[position + length] - source.links.starts[position];
  if (target.links.starts[last + 1] - target.links.starts[first] > links) return;

  const pair = corpus.pairIndices[position];
  const earliest = Math.max(target.starts[pair], last + 1 - MAX_PHRASE_TOKENS);
  for (let start = first; start >= earliest && (start === first || isUnlinked(target, start)); start--) {
    const limit = Math.min(target.starts[pair + 1], start + MAX_PHRASE_TOKENS);
    for (let end = last; end < limit && (end === last || isUnlinked(target, end)); end++) {
      visit(position, length, start, end + 1 - start);
    }
  }
}

/** Visits every phrase pair of one sentence pair. */
export function extractPair(corpus: AlignedCorpus, pair: number, visit: PhraseVisitor): void {
  const end = corpus.source.starts[pair + 1];
  for (let position = corpus.source.starts[pair]; position < end; position++) {
    for (let length = 1; length <= Math.min(MAX_PHRASE_TOKENS, end - position); length++)
      extractSourceSpan(corpus, position, length, visit);
  }
}

/** Returns the phrase pairs of sentence pair `pair`, as sentence-relative spans. */
export function listPhrasePairs(corpus: AlignedCorpus, pair: number): { source: Span; target: Span }[] {
  const createSpan = (start: number, length: number) => ({ start, end: start + length });
  const phrases: { source: Span; target: Span }[] = [];
  extractPair(corpus, pair, (sourceStart, sourceLength, targetStart, targetLength) =>
    phrases.push({
      source: createSpan(sourceStart - corpus.source.starts[pair], sourceLength),
      target: createSpan(targetStart - corpus.target.starts[pair], targetLength),
    }),
  );
  return phrases;
}

const [MONOTONE, SWAP, DISCONTINUOUS] = [0, 1, 2];

/**
 * Returns Moses's word-based orientation (`wbe-msd`) for the target word at `neighbour`. `monotonePosition` is its
 * source position in monotone order, and `swapPosition` the position on the other side of the phrase.
 */
export function getOrientation(
  { source, target }: AlignedCorpus,
  pair: number,
  neighbour: number,
  monotonePosition: number,
  swapPosition: number,
): number {
  // The two starts count as linked, and so do the two ends.
  if (neighbour < target.starts[pair])
    return monotonePosition < source.starts[pair] ? MONOTONE : DISCONTINUOUS;
  if (neighbour === target.starts[pair + 1])
    return monotonePosition === source.starts[pair + 1] ? MONOTONE : DISCONTINUOUS;
  const keepsOrder = areLinked(target, neighbour, monotonePosition);
  if (keepsOrder === areLinked(target, neighbour, swapPosition)) return DISCONTINUOUS;
  return keepsOrder ? MONOTONE : SWAP;
}
