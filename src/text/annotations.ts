import type { Piece } from './pieces.ts';
import { overlaps, type Span } from './span.ts';

/** A replacement that is offered but not applied. */
export interface Suggestion {
  /** The words to show. An ellipsis stands for a verb's object: "make … worse". */
  text: string;
  /** The replacements that apply it, including any change to "a" or "an". */
  pieces: Piece[];
}

/** The explanation and the suggestions for a span of a source sentence. Annotations do not overlap. */
export interface Annotation extends Span {
  /** The gloss of the likeliest sense, or of the likeliest few. Empty if the target reader knows the span. */
  senses: string[];
  /** The id of the likeliest sense, which is the same for every form of a term. */
  senseId?: string;
  /** Set for a rare word that has no dictionary entry. It is hard, although `senses` is empty. */
  isRare?: true;
  /** Whether the span is inside a quotation or brackets. */
  isEnclosed: boolean;
  /** Best first. */
  suggestions: Suggestion[];
}

/** Whether the target reader may not know the span. */
export const isHard = ({ senses, isRare }: Annotation): boolean => senses.length > 0 || isRare === true;

/** Joins the alternative senses of an annotation into one explanation. */
export const formatGloss = ({ senses }: Annotation): string => senses.join('; or ');

/** Whether `pieces` keep the words of `span`, apart from a change of case. */
export const isSpanKept = (source: string, pieces: readonly Piece[], span: Span): boolean =>
  pieces.every(
    (piece) =>
      piece.text === undefined ||
      !overlaps(piece, span) ||
      piece.text.toLowerCase() === source.slice(piece.start, piece.end).toLowerCase(),
  );
