import { bisector } from 'd3-array';
import { findOverlapping, type Span } from '../text/span.ts';
import { findLeadInIndex } from './builder.ts';
import { applyEdits } from './edits.ts';
import type { Block, CellPosition, Document, Run, TextEdit } from './model.ts';

type OffsetMapper = (offset: number, side: 'before' | 'after') => number;

const byEnd = bisector((span: Span) => span.end);
const LIST_MARKER = /^ *([•*-]|\d{1,9}[.)]) +/;

/** `side` selects the offset before or after text that is inserted at, or replaces text around, `offset`. */
function createOffsetMapper(edits: readonly TextEdit[]): OffsetMapper {
  const shifts = [0];
  for (const { start, end, text } of edits)
    shifts.push(shifts[shifts.length - 1] + text.length - (end - start));
  return (offset, side) => {
    const index = byEnd.left(edits, offset);
    const edit = edits.at(index);
    if (!edit || offset < edit.start) return offset + shifts[index];
    const isReplacement = edit.start < edit.end;
    const isAfter =
      isReplacement && (offset === edit.start || offset === edit.end)
        ? offset === edit.end
        : side === 'after';
    return edit.start + shifts[index] + (isAfter ? edit.text.length : 0);
  };
}

/** Tiles `span` with the parts of `runs` inside it, and with unstyled prose between them. */
function tileRuns(runs: readonly Run[], { start, end }: Span): Run[] {
  const tiled: Run[] = [];
  let offset = start;
  for (const run of findOverlapping(runs, { start, end })) {
    if (run.start > offset) tiled.push({ role: 'prose', start: offset, end: run.start });
    offset = Math.min(run.end, end);
    tiled.push({ ...run, start: Math.max(run.start, start), end: offset });
  }
  return offset < end ? [...tiled, { role: 'prose', start: offset, end }] : tiled;
}

class EditedBlocks {
  readonly blocks: Block[] = [];

  constructor(private readonly text: string) {}

  /** Appends `block`, split at each line end that was typed into its prose. */
  addBlock(block: Block): void {
    const lineEnds = block.runs.flatMap(({ role, start, end }) =>
      role === 'prose'
        ? Array.from(this.text.slice(start, end).matchAll(/\n/g), ({ index }) => start + index)
        : [],
    );
    let start = block.start;
    for (const [index, end] of [...lineEnds, block.end].entries()) {
      const isFirst = index === 0;
      const match = !isFirst && LIST_MARKER.exec(this.text.slice(start, end));
      const kind = match ? 'list-item' : isFirst || block.kind === 'note' ? block.kind : 'paragraph';
      const span = { start: start + (match ? match[0].length : 0), end };
      const level = kind === block.kind ? block.level : undefined;
      const marker = match ? match[1] : isFirst ? block.marker : undefined;
      this.push({ ...block, ...span, kind, level, marker, runs: tileRuns(block.runs, span) });
      start = end + 1;
    }
  }

  /** Appends the text that was typed into `gap`, on a blank line or in an empty cell of the table at `cell`. */
  addGapText(gap: Span, previous: CellPosition | undefined, next: CellPosition | undefined): void {
    const gapText = this.text.slice(gap.start, gap.end);
    for (const { 0: content, index } of gapText.matchAll(/[^\t\n]+/g)) {
      const lineStart = gapText.lastIndexOf('\n', index) + 1;
      const tabCount = gapText.slice(lineStart, index).split('\t').length - 1;
      const row = lineStart === 0 ? previous : gapText.includes('\n', index) ? undefined : next;
      const cell = row && {
        ...row,
        column: (lineStart === 0 ? row.column : 0) + tabCount,
        rowSpan: 1,
        columnSpan: 1,
      };
      const span = { start: gap.start + index, end: gap.start + index + content.length };
      this.push({ kind: 'paragraph', ...span, cell, runs: tileRuns([], span) });
    }
  }

  private push(block: Block): void {
    const { start, end, marker, cell } = block;
    if (this.text.slice(start, end).trim() === '') {
      if (!marker) return;
      // A marker without content is still displayed.
      const span = { start: this.text.lastIndexOf(marker, start - marker.length), end: start };
      return this.push({ kind: 'paragraph', ...span, cell, runs: tileRuns([], span) });
    }
    const hasLeadIn = block.kind === 'list-item';
    this.blocks.push({
      ...block,
      leadInIndex: hasLeadIn ? findLeadInIndex(this.blocks, block.level ?? 0) : undefined,
    });
  }
}

/** Maps `block` into the edited text. Text typed at the end of a run extends it, unless the run is locked or a link. */
function mapBlock(
  { start, end, runs, ...attributes }: Block,
  mapOffset: OffsetMapper,
  minOffset: number,
): Block {
  const span = {
    start: Math.max(mapOffset(start, 'before'), minOffset),
    end: Math.max(mapOffset(end, 'after'), minOffset),
  };
  // A heading's own weight is not emphasis, and must not spread to a paragraph that is typed after it.
  const isBoldHeading = attributes.kind === 'heading' && runs.every(({ styles }) => styles?.includes('bold'));
  let offset = span.start;
  const mappedRuns = runs.flatMap((run): Run | [] => {
    const runStart = Math.max(mapOffset(run.start, 'after'), offset);
    offset = Math.max(mapOffset(run.end, run.role === 'prose' && !run.href ? 'after' : 'before'), runStart);
    const styles = isBoldHeading ? run.styles?.filter((style) => style !== 'bold') : run.styles;
    return offset > runStart ? { ...run, styles, start: runStart, end: offset, source: undefined } : [];
  });
  return { ...attributes, ...span, runs: tileRuns(mappedRuns, span) };
}

/**
 * Returns `document` (HTML, Word or PDF) with arbitrary `edits` applied to its text. Blocks and runs follow their
 * text, a typed line end starts a block, and a deleted one merges two. All the edited text is in a block or a marker.
 * The result has no source ranges, so it cannot be passed to a format's `write`.
 */
export function applyDocumentEdits(document: Document, edits: readonly TextEdit[]): Document {
  const text = applyEdits(document.text, edits);
  const mapOffset = createOffsetMapper(edits);
  const result = new EditedBlocks(text);
  let previous: Block | undefined;
  let previousSourceEnd = 0;

  for (const sourceBlock of document.blocks) {
    const block = mapBlock(sourceBlock, mapOffset, previous?.end ?? 0);
    const gap = { start: previous?.end ?? 0, end: block.start };
    const gapText = text.slice(gap.start, gap.end);
    const isGapEdited = gapText !== document.text.slice(previousSourceEnd, sourceBlock.start);
    previousSourceEnd = sourceBlock.end;
    // After a whole block is deleted, the next one takes its place rather than its attributes.
    if (
      isGapEdited &&
      !/[\t\n]/.test(gapText) &&
      previous &&
      (previous.end > previous.start || previous.marker)
    ) {
      const span = { start: previous.start, end: block.end };
      previous = { ...previous, ...span, runs: tileRuns([...previous.runs, ...block.runs], span) };
      continue;
    }
    if (previous) result.addBlock(previous);
    if (isGapEdited) {
      const markerStart = Math.max(gapText.lastIndexOf('\n'), gapText.lastIndexOf('\t')) + 1;
      block.marker = gapText.slice(markerStart).trim() || undefined;
      result.addGapText({ start: gap.start, end: gap.start + markerStart }, previous?.cell, block.cell);
    }
    previous = block;
  }
  if (previous) result.addBlock(previous);
  result.addGapText({ start: previous?.end ?? 0, end: text.length }, previous?.cell, undefined);
  return { format: document.format, text, blocks: result.blocks };
}
