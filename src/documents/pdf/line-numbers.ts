import { pairs } from 'd3-array';
import type { Segment } from './geometry.ts';
import { endsSentence, startsInLowerCase } from './paragraphs.ts';
import { groupLines } from './segments.ts';

const MIN_NUMBERED_LINE_COUNT = 15;
const MIN_RUN_ON_COUNT = 3;

/**
 * Removes the numbers in the margin of a transcript or a manuscript. Unlike the row numbers of a table, they count
 * lines that are single segments, and sentences run on from one line to the next.
 */
export function removeLineNumbers(segments: Segment[]): Segment[] {
  const lines = groupLines(segments).filter(([first]) => /^\d{1,4}$/.test(first.text));
  const consecutive = pairs(lines).filter(
    ([[above], [below]]) =>
      Number(below.text) === Number(above.text) + 1 && Math.abs(above.right - below.right) < below.size,
  );
  const runOnCount = consecutive.filter(
    ([above, below]) =>
      above.length === 2 &&
      below.length === 2 &&
      above[1].text.split(' ').length > 4 &&
      !endsSentence(above[1].text) &&
      startsInLowerCase(below[1].text),
  ).length;
  if (consecutive.length < MIN_NUMBERED_LINE_COUNT || runOnCount < MIN_RUN_ON_COUNT) return segments;
  const numbers = new Set(consecutive.flat().map(([number]) => number));
  return segments.filter((segment) => !numbers.has(segment));
}
