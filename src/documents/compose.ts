import { findOverlapping, shiftSpan, type Span } from '../text/span.ts';
import type { Block, Document, Run, TextEdit } from './model.ts';

const SEPARATOR = '\n\n';

export interface EditedDocument {
  document: Document;
  edits: readonly TextEdit[];
}

/** Returns `body` between the documents of `before` and `after`, in its own format and with its edits shifted. */
export function surroundDocument(
  before: readonly Document[],
  body: EditedDocument,
  after: readonly Document[],
): EditedDocument {
  const parts = [...before, body.document, ...after];
  const blocks: Block[] = [];
  let offset = 0;
  let edits = body.edits;
  for (const [partIndex, part] of parts.entries()) {
    if (partIndex === before.length) edits = edits.map((edit) => shiftSpan(edit, offset));
    const firstBlockIndex = blocks.length;
    for (const { runs, cell, leadInIndex, ...block } of part.blocks) {
      blocks.push({
        ...shiftSpan(block, offset),
        runs: runs.map((run) => shiftSpan(run, offset)),
        // Table indexes need only be distinct.
        cell: cell && { ...cell, tableIndex: cell.tableIndex * parts.length + partIndex },
        leadInIndex: leadInIndex === undefined ? undefined : firstBlockIndex + leadInIndex,
      });
    }
    offset += part.text.length + SEPARATOR.length;
  }
  const text = parts.map((part) => part.text).join(SEPARATOR);
  return { document: { format: body.document.format, text, blocks }, edits };
}

function emboldenRun(run: Run, spans: readonly Span[]): Run[] {
  if (run.role !== 'prose' || run.visibleText !== undefined || run.styles?.includes('bold')) return [run];
  const runs: Run[] = [];
  let offset = run.start;
  for (const span of findOverlapping(spans, run)) {
    const start = Math.max(span.start, offset);
    const end = Math.min(span.end, run.end);
    runs.push(
      { ...run, start: offset, end: start },
      { ...run, start, end, styles: [...(run.styles ?? []), 'bold'] },
    );
    offset = end;
  }
  return [...runs, { ...run, start: offset }].filter(({ start, end }) => start < end);
}

/**
 * Returns `blocks` with the prose in `spans` bold. `spans` is sorted and has no overlaps. The source ranges of split
 * runs are stale, so the result cannot be passed to a format's `write`.
 */
export const emboldenSpans = (blocks: readonly Block[], spans: readonly Span[]): Block[] =>
  blocks.map((block) => ({ ...block, runs: block.runs.flatMap((run) => emboldenRun(run, spans)) }));
