import { bisectLeft, bisectRight, range } from 'd3-array';
import type { Block, Document, FormatName } from '../documents/model.ts';
import type { SourceContext } from '../documents/sentences/context.ts';
import type { Outline } from '../engine/outline.ts';
import { findOverlapping, type Span } from '../text/span.ts';

/** A text with its outline. It may lag a keystroke behind the editor. */
export interface SegmentedDocument extends Outline, Document {
  /** The text of each sentence. */
  sources: string[];
  /** By sentence: its key in `DocumentResults.analyses`. */
  keys: string[];
  /** By sentence: the number of earlier sentences with the same text. */
  occurrences: number[];
}

/** In characters. A longer list or table is rendered in several rows. */
const MAX_MERGED_ROW_LENGTH = 3000;

/** Equal sentences share an analysis only if their contexts are equal too. */
const getAnalysisKey = (source: string, context: SourceContext) =>
  Object.keys(context).length > 0 ? `${JSON.stringify(context)}\0${source}` : source;

function isSameStructure(a: Block, b: Block): boolean {
  if (a.cell || b.cell) return a.cell?.tableIndex === b.cell?.tableIndex;
  const isInList = ({ kind, level }: Block) =>
    kind === 'list-item' || (kind === 'code' && level !== undefined);
  return isInList(a) && isInList(b);
}

/** Merges the rows of each list and table, so that it is rendered as one element. */
function mergeStructuredRows({ rows, blocks }: Outline): number[] {
  const merged = [0];
  for (const [index, start] of rows.entries()) {
    if (index === 0) continue;
    const previous = findOverlapping(blocks, { start: rows[index - 1], end: start }).at(-1);
    const next = findOverlapping(blocks, { start, end: rows[index + 1] ?? Infinity }).at(0);
    // A split inside a table row or a nested list loses its layout, so it comes later.
    const isInterior = next?.cell ? next.cell.row === previous?.cell?.row : (next?.level ?? 0) > 0;
    const fits = start - merged[merged.length - 1] < MAX_MERGED_ROW_LENGTH * (isInterior ? 2 : 1);
    if (!(previous && next && fits && isSameStructure(previous, next))) merged.push(start);
  }
  return merged;
}

/**
 * A string slice retains its whole parent, and results are keyed by sentence, so each new sentence is cloned. One that
 * is in `previousSources`, at the same index from the start or from the end, reuses that string.
 */
export function createSegmentedDocument(
  text: string,
  outline: Outline,
  previousSources: readonly string[] = [],
  format: FormatName = 'text',
): SegmentedDocument {
  const shift = previousSources.length - outline.starts.length;
  const sources = outline.starts.map((start, index) => {
    const source = text.slice(start, outline.ends[index]);
    if (source === previousSources[index]) return previousSources[index];
    return source === previousSources[index + shift]
      ? previousSources[index + shift]
      : structuredClone(source);
  });
  const keys = sources.map((source, index) => getAnalysisKey(source, outline.contexts[index]));
  const counts = new Map<string, number>();
  const occurrences = sources.map((source) => {
    const count = counts.get(source) ?? 0;
    counts.set(source, count + 1);
    return count;
  });
  return { ...outline, rows: mergeStructuredRows(outline), format, text, sources, keys, occurrences };
}

export const EMPTY_DOCUMENT = createSegmentedDocument('', {
  starts: [],
  ends: [],
  rows: [0],
  wraps: [],
  blocks: [],
  blockIndexes: [],
  contexts: [],
});

/** The index of the last sentence that starts at or before `offset`, or 0 if there is none. */
export const findSentenceIndex = ({ starts }: SegmentedDocument, offset: number): number =>
  Math.max(0, bisectRight(starts, offset) - 1);

export const findRowIndex = ({ rows }: SegmentedDocument, offset: number): number =>
  bisectRight(rows, offset) - 1;

export const getRowSpan = ({ rows, text }: SegmentedDocument, rowIndex: number): Span => ({
  start: rows[rowIndex] ?? text.length,
  end: rows[rowIndex + 1] ?? text.length,
});

/** The indexes of the sentences that start within the span. */
export const findSentenceIndexes = ({ starts }: SegmentedDocument, { start, end }: Span): number[] =>
  range(bisectLeft(starts, start), bisectLeft(starts, end));
