import { fillWithCopies, renderPieces, type ChangeKind } from '../text/pieces.ts';

export const findSpan = (source: string, words: string) => ({
  start: source.indexOf(words),
  end: source.indexOf(words) + words.length,
});

/** Each change is its kind, then pairs of old and new words. */
export function createCandidate(source: string, ...changes: [ChangeKind, ...[string, string][]][]) {
  const replacements = changes.flatMap(([, ...swaps], change) =>
    swaps.map(([from, text]) => ({ ...findSpan(source, from), text, change })),
  );
  const pieces = fillWithCopies(source.length, replacements);
  return {
    text: renderPieces(source, pieces),
    pieces,
    changes: changes.map(([kind]) => ({ kind, reason: kind })),
  };
}
