import { max, median, min } from 'd3-array';
import { buildAlignedTable, isTableGutter } from './aligned-tables.ts';
import { computeBounds, groupByProjection, type Box, type Segment } from './geometry.ts';
import type { Table } from './ruled-tables.ts';
import { groupLines, joinSegments, MIN_CELL_GAP_EM, MIN_GUTTER_EM } from './segments.ts';

/** A table, or lines that are read from top to bottom. */
export type Region = Table | { lines: Segment[] };
type Item = Segment | Table;

/** A vertical strip of white space through the bands from `start` up to `end`. */
interface Gutter {
  left: number;
  right: number;
  start: number;
  end: number;
}

/** Text that is further than this from the rows of a table is not one of them. */
const MAX_ROW_GAP_EM = 3;

const isSegment = (item: Item): item is Segment => 'glyphs' in item;

/** Returns the widest part of `gutter` that no item of `band` covers. */
function narrowGutter(gutter: Gutter, band: Box[]): Pick<Gutter, 'left' | 'right'> {
  let widest = { left: 0, right: 0 };
  let { left } = gutter;
  for (const box of [...band, { left: gutter.right, right: gutter.right }]) {
    const right = Math.min(box.left, gutter.right);
    if (right - left > widest.right - widest.left) widest = { left, right };
    left = Math.max(left, box.right);
  }
  return widest;
}

/** Returns the gutter with the most lines on both sides. Each band is sorted from the left. */
function findGutter(bands: Item[][], size: number): Gutter | undefined {
  const minWidth = size * MIN_GUTTER_EM;
  const gutters: Gutter[] = [];
  bands.forEach((band, index) => {
    const boxes = groupByProjection(band, 'x', minWidth).map(computeBounds);
    for (let boxIndex = 1; boxIndex < boxes.length; boxIndex++) {
      const gutter = {
        left: boxes[boxIndex - 1].right,
        right: boxes[boxIndex].left,
        start: index,
        end: index + 1,
      };
      if (
        gutters.some((other) => other.end > index && other.left >= gutter.left && other.right <= gutter.right)
      )
        continue;
      const tryNarrowing = (other: Item[] | undefined) => {
        const narrowed = other && narrowGutter(gutter, other);
        return (
          narrowed &&
          narrowed.right - narrowed.left >= size * MIN_CELL_GAP_EM &&
          Object.assign(gutter, narrowed)
        );
      };
      while (tryNarrowing(bands[gutter.end])) gutter.end++;
      while (tryNarrowing(bands[gutter.start - 1])) gutter.start--;
      gutters.push(gutter);
    }
  });

  let best: Gutter | undefined;
  let bestScore = 0;
  for (const gutter of gutters) {
    const items = bands.slice(gutter.start, gutter.end).flat();
    const sides = [
      items.filter(({ left }) => left < gutter.right),
      items.filter(({ left }) => left >= gutter.right),
    ];
    const lineCounts = sides.map((side) =>
      groupByProjection(side, 'y').reduce((count, band) => count + (band.every(isSegment) ? 1 : 2), 0),
    );
    // Wide word spaces of justified text can line up by chance, but only in a narrow and short strip.
    const minLineCount = gutter.right - gutter.left > 1.5 * size ? 2 : 3;
    const score = Math.min(...lineCounts) >= minLineCount ? lineCounts[0] + lineCounts[1] : 0;
    if (score > bestScore) [best, bestScore] = [gutter, score];
  }
  return best;
}

/** Returns the range of `bands` from the first to the last row of a table, without the text above and below. */
function trimToRows(bands: Item[][], gutter: Gutter, size: number): [number, number] {
  const hasRight = (band: Item[]) => band.some(({ left }) => left >= gutter.right);
  const hasLeft = (band: Item[]) => band.some(({ left }) => left < gutter.right);
  const getGap = (index: number) => computeBounds(bands[index]).top - computeBounds(bands[index - 1]).bottom;
  const indexes = [...bands.keys()].slice(gutter.start, gutter.end);
  const full = indexes.filter((index) => hasLeft(bands[index]) && hasRight(bands[index]));
  let [start, end] = full.length > 0 ? [full[0], full[full.length - 1] + 1] : [gutter.start, gutter.end];
  const isAttached = (index: number, gap: number) =>
    gap < size * (hasRight(bands[index]) ? MAX_ROW_GAP_EM / 2 : 0.85);
  while (end < gutter.end && isAttached(end, getGap(end))) end++;
  while (start > gutter.start && hasRight(bands[start - 1]) && isAttached(start - 1, getGap(start))) start--;
  return [start, end];
}

/**
 * Returns the number of `bands` in the first of several sets of columns that share `gutter`. The content stream
 * draws such a set, first its left side and then its right, before anything below it.
 */
function countFirstSectionBands(bands: Item[][], gutter: Gutter): number {
  const left: Segment[] = [];
  const right: Segment[] = [];
  const getOrder = (item: Item) => (isSegment(item) ? item.order : undefined);
  const orders = bands.map((band) => min(band, getOrder));
  for (const [index, band] of bands.entries()) {
    const rightEnd = max(right, getOrder) ?? Infinity;
    const isComplete = right.length >= 2 && (max(left, getOrder) ?? Infinity) < (min(right, getOrder) ?? 0);
    if (
      isComplete &&
      band[0].left < gutter.right &&
      (min(orders.slice(index), (order) => order) ?? 0) > rightEnd
    )
      return index;
    for (const segment of band.filter(isSegment)) (segment.left < gutter.right ? left : right).push(segment);
  }
  return bands.length;
}

function readLinearly(bands: Item[][]): Region[] {
  const regions: Region[] = [];
  let segments: Segment[] = [];
  for (const item of [...bands.flat().sort((a, b) => a.top - b.top), undefined]) {
    if (item && isSegment(item)) {
      segments.push(item);
      continue;
    }
    if (segments.length > 0) regions.push({ lines: groupLines(segments).map(joinSegments) });
    if (item) regions.push(item);
    segments = [];
  }
  return regions;
}

/** Returns `items` in reading order, by cutting the page recursively at its tallest gutter. */
export function findRegions(items: Item[], { allowTables = true } = {}): Region[] {
  const bands = groupByProjection(items, 'y').map((band) => band.sort((a, b) => a.left - b.left));
  const size = median(items.filter(isSegment), (segment) => segment.size) ?? 10;
  const gutter = findGutter(bands, size);
  if (!gutter) return readLinearly(bands);
  const recurse = (part: Item[]) => findRegions(part, { allowTables });
  const splitSides = (part: Item[]) => [
    part.filter(({ left }) => left < gutter.right),
    part.filter(({ left }) => left >= gutter.right),
  ];
  const surround = (start: number, end: number, regions: Region[]) => [
    ...recurse(bands.slice(0, start).flat()),
    ...regions,
    ...recurse(bands.slice(end).flat()),
  ];

  const [start, end] = trimToRows(bands, gutter, size);
  const rows = bands.slice(start, end).flat();
  const [left, right] = splitSides(rows);
  if (rows.every(isSegment) && isTableGutter(left.filter(isSegment), right.filter(isSegment)))
    return surround(start, end, allowTables ? [buildAlignedTable(rows)] : readLinearly([rows]));

  // Text far below both columns, such as a closing line, follows them.
  let columnsEnd = end;
  while (
    columnsEnd < gutter.end &&
    computeBounds(bands[columnsEnd]).top - computeBounds(bands[columnsEnd - 1]).bottom < size * MAX_ROW_GAP_EM
  )
    columnsEnd++;
  columnsEnd = gutter.start + countFirstSectionBands(bands.slice(gutter.start, columnsEnd), gutter);
  return surround(
    gutter.start,
    columnsEnd,
    splitSides(bands.slice(gutter.start, columnsEnd).flat()).flatMap(recurse),
  );
}
