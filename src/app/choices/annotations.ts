import type { TextEdit } from '../../documents/model.ts';
import type { Annotation } from '../../text/annotations.ts';
import { renderPieces } from '../../text/pieces.ts';
import { overlaps, type Span } from '../../text/span.ts';
import type { Replacement } from './choice.ts';
import { toReplacement, type Wording } from './wording.ts';

/** A wording that can be chosen for `span`. */
export interface WordingOption {
  text: string;
  span: Span;
  pieces: readonly Replacement[];
}

/** Returns the suggestions of `annotation`, each anchored at the piece that replaces its term. */
export const listSuggestionOptions = (source: string, annotation: Annotation): WordingOption[] =>
  annotation.suggestions.map(({ text, pieces }) => ({
    text,
    span: pieces.find((piece) => overlaps(piece, annotation)) ?? annotation,
    pieces: pieces.map((piece) => toReplacement(source, piece)),
  }));

/** Returns `wording` with the text of each of `insertions` directly after the source text that ends at its offset. */
export function insertGlosses(source: string, wording: Wording, insertions: readonly TextEdit[]): Wording {
  let { pieces } = wording;
  for (const insertion of insertions) {
    const offset = insertion.start;
    pieces = pieces.flatMap((piece) => {
      if (offset <= piece.start || offset > piece.end) return piece;
      if (offset === piece.end) return [piece, insertion];
      // A replacement cannot be split, so the gloss follows it.
      if (piece.text !== undefined) return [piece, { ...insertion, start: piece.end, end: piece.end }];
      return [{ ...piece, end: offset }, insertion, { ...piece, start: offset }];
    });
  }
  return { ...wording, pieces, text: renderPieces(source, pieces) };
}
