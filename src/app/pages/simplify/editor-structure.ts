import type { Range, Text } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { sum } from 'd3-array';
import type { Block, CellPosition, Document } from '../../../documents/model.ts';
import { findOverlapping, type Span } from '../../../text/span.ts';
import { isTextFormat } from '../../../documents/formats.ts';

/** Column weights are in characters. */
const MIN_COLUMN_WEIGHT = 5;
const MAX_COLUMN_WEIGHT = 24;
const CELL_PADDING_WEIGHT = 3;
const TABLE_LINE = Decoration.line({ class: 'table-line' });
const TABLE_GAP = Decoration.mark({ class: 'table-gap' });

/** The decorations for the headings and inline styles of the blocks in `span`. */
export function buildStyleDecorations({ blocks }: Document, text: Text, span: Span): Range<Decoration>[] {
  return findOverlapping(blocks, span).flatMap(({ kind, level = 1, start, runs }) => {
    const ranges = findOverlapping(runs, span).flatMap(({ styles = [], start, end }) =>
      styles.length > 0 && end > start
        ? Decoration.mark({ class: styles.map((style) => `style-${style}`).join(' ') }).range(start, end)
        : [],
    );
    const attributes = { class: 'heading-line', 'data-level': String(level) };
    return kind === 'heading'
      ? [...ranges, Decoration.line({ attributes }).range(text.lineAt(start).from)]
      : ranges;
  });
}

/** By table index, the relative width of each column: the length of its longest block, within limits. */
function computeColumnWeights(blocks: readonly Block[]): Map<number, number[]> {
  const weightsByTable = new Map<number, number[]>();
  for (const { cell, start, end } of blocks) {
    if (!cell) continue;
    const weights = weightsByTable.get(cell.tableIndex) ?? [];
    weightsByTable.set(cell.tableIndex, weights);
    while (weights.length < cell.column + cell.columnSpan) weights.push(MIN_COLUMN_WEIGHT);
    const weight = Math.min((end - start) / cell.columnSpan + CELL_PADDING_WEIGHT, MAX_COLUMN_WEIGHT);
    weights[cell.column] = Math.max(weights[cell.column], weight);
  }
  return weightsByTable;
}

/** The part of each cell that lies on `line`, including any list markers and the spaces between its blocks. */
function findCellSpans({ text, blocks }: Document, line: Span): (Span & CellPosition)[] {
  const spans: (Span & CellPosition)[] = [];
  for (const { cell, start, end, marker } of findOverlapping(blocks, line)) {
    const last = spans.at(-1);
    const span = {
      start: Math.max(marker ? text.lastIndexOf(marker, start - marker.length) : start, line.start),
      end: Math.min(end, line.end),
    };
    if (last && last.column === cell?.column) last.end = span.end;
    else if (cell && span.end > span.start) spans.push({ ...cell, ...span });
  }
  return spans;
}

/** Lays out the tab-separated table rows in `span` as columns. Text and Markdown show their own table syntax. */
export function buildTableDecorations(document: Document, text: Text, span: Span): Range<Decoration>[] {
  if (isTextFormat(document.format)) return [];
  const weightsByTable = computeColumnWeights(document.blocks);
  const ranges: Range<Decoration>[] = [];
  for (let number = text.lineAt(span.start).number; number <= text.lineAt(span.end).number; number++) {
    const { from, to } = text.line(number);
    const cells = findCellSpans(document, { start: from, end: to });
    if (cells.length > 0) ranges.push(TABLE_LINE.range(from));
    let [offset, nextColumn] = [from, 0];
    for (const { start, end, tableIndex, column, columnSpan, isHeader } of cells) {
      // 99 rather than 100, so that rounding never wraps the last column.
      const weights = weightsByTable.get(tableIndex) ?? [];
      const getWidth = (first: number, last: number) =>
        `${(99 * sum(weights.slice(first, last))) / sum(weights)}%`;
      const style = `width: ${getWidth(column, column + columnSpan)}; margin-inline-start: ${getWidth(nextColumn, column)}`;
      if (start > offset) ranges.push(TABLE_GAP.range(offset, start));
      ranges.push(
        Decoration.mark({ class: `table-cell${isHeader ? ' header' : ''}`, attributes: { style } }).range(
          start,
          end,
        ),
      );
      [offset, nextColumn] = [end, column + columnSpan];
    }
  }
  return ranges;
}
