import type { SegmentedDocument } from '../../browser/segmented-document.ts';
import { getVisibleText } from '../../documents/convert/visible-blocks.ts';
import type { Block, Document, RunStyle, TextEdit } from '../../documents/model.ts';
import type { Piece } from '../../text/pieces.ts';
import { findOverlapping, overlaps, shiftSpan, type Span } from '../../text/span.ts';
import { getPieceText } from './wording.ts';

/** How a span of the document is displayed. Offsets are relative to the span, and each list is sorted. */
export interface Formatting {
  /** Spans that are displayed as their `text`: markup as nothing, locked text verbatim. They cannot be edited. */
  substitutions: readonly TextEdit[];
  styled: readonly (Span & { styles: RunStyle[] })[];
}

export interface StyledText {
  text: string;
  styles?: RunStyle[];
}

/** Identifies the result and the choices of one sentence of the document. */
export interface SentenceIdentity {
  source: string;
  /** Its key in `DocumentResults.analyses`. */
  analysisKey: string;
  /** The number of earlier sentences with the same source. */
  occurrence: number;
}

export interface SentenceInfo extends SentenceIdentity {
  formatting: Formatting;
}

/** A shared instance, so that unformatted sentences have referentially equal props. */
export const NO_FORMATTING: Formatting = { substitutions: [], styled: [] };

export function getFormatting(document: Document, block: Block, span: Span): Formatting {
  const substitutions: TextEdit[] = [];
  const styled: Formatting['styled'][number][] = [];
  for (const run of findOverlapping(block.runs, span)) {
    const clipped = { ...run, start: Math.max(run.start, span.start), end: Math.min(run.end, span.end) };
    const { start, end } = shiftSpan(clipped, -span.start);
    if (run.role !== 'prose' || run.visibleText !== undefined)
      substitutions.push({ start, end, text: getVisibleText(document, clipped) });
    if (run.styles?.length) styled.push({ start, end, styles: run.styles });
  }
  return substitutions.length + styled.length > 0 ? { substitutions, styled } : NO_FORMATTING;
}

export const getSentenceIdentity = (
  { sources, keys, occurrences }: SegmentedDocument,
  index: number,
): SentenceIdentity => ({
  source: sources[index],
  analysisKey: keys[index],
  occurrence: occurrences[index],
});

export function getSentenceInfo(document: SegmentedDocument, index: number): SentenceInfo {
  const { starts, ends, blocks, blockIndexes } = document;
  const formatting = getFormatting(document, blocks[blockIndexes[index]], {
    start: starts[index],
    end: ends[index],
  });
  return { ...getSentenceIdentity(document, index), formatting };
}

/** Returns `formatting` with `wordBreaks`, the line ends inside words, hidden. */
export function hideWordBreaks(formatting: Formatting, wordBreaks: readonly Span[]): Formatting {
  const hidden = wordBreaks
    .filter((wordBreak) => !formatting.substitutions.some((other) => overlaps(other, wordBreak)))
    .map((span) => ({ ...span, text: '' }));
  if (hidden.length === 0) return formatting;
  return {
    ...formatting,
    substitutions: [...formatting.substitutions, ...hidden].sort((a, b) => a.start - b.start),
  };
}

/** Maps the `formatting` of `source` onto the output that `pieces` spell. New text takes the style that it replaces. */
export function projectFormatting(
  source: string,
  pieces: readonly Piece[],
  formatting: Formatting,
): Formatting {
  const substitutions: TextEdit[] = [];
  const styled: Formatting['styled'][number][] = [];
  let offset = 0;
  for (const piece of pieces) {
    const end = offset + getPieceText(source, piece).length;
    if (piece.text === undefined) {
      const project = <Item extends Span>(item: Item) =>
        shiftSpan(
          { ...item, start: Math.max(item.start, piece.start), end: Math.min(item.end, piece.end) },
          offset - piece.start,
        );
      const isInPiece = ({ start, end }: Span) => start >= piece.start && end <= piece.end;
      substitutions.push(...formatting.substitutions.filter(isInPiece).map(project));
      styled.push(...findOverlapping(formatting.styled, piece).map(project));
    } else {
      const styles = formatting.styled.find((span) => overlaps(span, piece))?.styles;
      if (styles && end > offset) styled.push({ start: offset, end, styles });
    }
    offset = end;
  }
  return { substitutions, styled };
}

/** Replaces the line ends that only wrap a paragraph with spaces. */
export const unwrap = (text: string): string => text.replace(/(?<![ \t])[ \t]*\n[ \t>]*/g, ' ');

/** Returns the displayed form of `span` of `text`, without its styles. */
export function getDisplayText(text: string, span: Span, { substitutions }: Formatting): string {
  let displayed = '';
  let offset = span.start;
  for (const substitution of findOverlapping(substitutions, span)) {
    if (substitution.start >= offset) {
      // Only the first of the spans that share a substitution displays it.
      displayed += unwrap(text.slice(offset, substitution.start)) + substitution.text;
    }
    offset = substitution.end;
  }
  return displayed + unwrap(text.slice(offset, Math.max(offset, span.end)));
}

/** Returns the displayed form of `span` of `text`, split wherever its styles change. */
export function getStyledTexts(text: string, span: Span, formatting: Formatting): StyledText[] {
  const parts: StyledText[] = [];
  let offset = span.start;
  function addPart(end: number, styles?: RunStyle[]): void {
    const displayed = end > offset ? getDisplayText(text, { start: offset, end }, formatting) : '';
    const last = parts.at(-1);
    if (last && String(last.styles) === String(styles)) last.text += displayed;
    else if (displayed) parts.push({ text: displayed, styles });
    offset = Math.max(offset, end);
  }
  for (const { start, end, styles } of findOverlapping(formatting.styled, span)) {
    addPart(start);
    addPart(Math.min(end, span.end), styles);
  }
  addPart(span.end);
  return parts;
}
