import type { Simplification } from '../../systems/simplifier.ts';
import type { Annotation } from '../../text/annotations.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { listSuggestionOptions, type WordingOption } from './annotations.ts';
import { isSameSpan } from './choice.ts';
import { listAlternatives } from './derive.ts';
import { unwrap } from './formatting.ts';
import { getPieceText, type Wording } from './wording.ts';

const isSameText = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

export const findAnnotation = ({ annotations }: Simplification, span: Span): Annotation | undefined =>
  annotations?.find((annotation) => overlaps(annotation, span));

/** Returns the text that `wording` has for the change anchored at `span`. */
export function getChangeText(source: string, { pieces }: Wording, span: Span): string {
  const piece = pieces.find((other) => isSameSpan(other, span));
  return piece ? unwrap(getPieceText(source, piece)).trim() : '';
}

/** Returns the distinct wordings that could replace the change anchored at `span`. */
export function listChangeOptions(
  source: string,
  analysis: Simplification,
  wording: Wording,
  span: Span,
): WordingOption[] {
  const annotation = findAnnotation(analysis, span);
  const currentText = getChangeText(source, wording, span);
  // Only its pieces identify a suggestion whose text has an ellipsis, such as "make … worse".
  const isCurrent = ({ text, pieces }: WordingOption) =>
    isSameText(text, currentText) ||
    pieces.every((own) => wording.pieces.some((other) => isSameSpan(own, other) && own.text === other.text));
  return [
    ...(annotation ? listSuggestionOptions(source, annotation) : []),
    ...listAlternatives(source, analysis, span).map((alternative) => ({ ...alternative, span })),
  ].filter(
    (option, index, all) =>
      !isCurrent(option) && all.findIndex(({ text }) => isSameText(text, option.text)) === index,
  );
}
