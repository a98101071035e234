import { ascending, sort, union } from 'd3-array';
import type { SegmentedDocument } from '../../../browser/segmented-document.ts';

/**
 * Returns the row offsets for printing in two columns, which are level only at the start of a row. Outside tables,
 * each list item starts a row, and so does each sentence that starts a line, even one that was read as hard-wrapped.
 */
export function findPrintRows({
  rows,
  starts,
  ends,
  blocks,
  blockIndexes,
  text,
}: SegmentedDocument): number[] {
  const lineStarts = starts.flatMap((start, index) => {
    if (index === 0 || blocks[blockIndexes[index]].cell) return [];
    const lineEndIndex = text.slice(ends[index - 1], start).lastIndexOf('\n');
    return lineEndIndex < 0 ? [] : ends[index - 1] + lineEndIndex + 1;
  });
  return sort(union(rows, lineStarts), ascending);
}
