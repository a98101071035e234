import type { Span } from './span.ts';

/**
 * One part of an output. Its span is in the source sentence: without `text` the span is copied byte for byte,
 * and with `text` it is replaced (an empty span inserts, an empty text drops).
 */
export interface Piece extends Span {
  text?: string;
  /** Index of the change this piece belongs to. Pieces of one change are applied or reverted atomically. */
  change?: number;
}

export type ChangeKind = 'word' | 'split' | 'list' | 'drop' | 'rewrite';

/** Starts a list item in the text of a piece. The list ends with its sentence. */
export const LIST_ITEM_PREFIX = '\n- ';

export interface Change {
  kind: ChangeKind;
  /** One short sentence for the reader. */
  reason: string;
  /** Other valid replacements for the same span. */
  alternatives?: string[];
}

export const renderPieces = (source: string, pieces: readonly Piece[]): string =>
  pieces.reduce((output, piece) => output + (piece.text ?? source.slice(piece.start, piece.end)), '');

/** Sorts the non-overlapping `replacements`, and fills the gaps in [0, `length`) with copy pieces. */
export function fillWithCopies(length: number, replacements: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  let offset = 0;
  for (const piece of replacements.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (piece.start > offset) pieces.push({ start: offset, end: piece.start });
    pieces.push(piece);
    offset = piece.end;
  }
  if (offset < length) pieces.push({ start: offset, end: length });
  return pieces;
}

/** Returns the span of the output that each of `pieces` renders as. */
export function getOutputSpans(pieces: readonly Piece[]): Span[] {
  let offset = 0;
  return pieces.map(({ start, end, text }) => ({
    start: offset,
    end: (offset += text?.length ?? end - start),
  }));
}
