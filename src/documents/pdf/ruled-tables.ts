import { greatest, groups, least, rollup } from 'd3-array';
import {
  computeBounds,
  computePointBounds,
  groupByProjection,
  rotatePoint,
  type Box,
  type Rules,
  type Segment,
} from './geometry.ts';
import { startsInLowerCase } from './paragraphs.ts';
import { groupLines } from './segments.ts';

export interface TableCell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  segments: Segment[];
}

export interface Table extends Box {
  cells: TableCell[];
}

/** Rules that are this near each other touch. Browsers leave a gap between the borders of adjacent cells. */
const TOLERANCE = 3.5;
/** A page with more rules is a chart or a map. */
const MAX_RULE_COUNT = 1000;

/** Sorts `lines` by direction in the frame of `angle`, and joins the pieces of each. */
export function buildRules(lines: Box[], angle: number): Rules {
  const boxes = lines.map(({ left, right, top, bottom }) =>
    computePointBounds([rotatePoint([left, top], angle), rotatePoint([right, bottom], angle)]),
  );
  const isHorizontal = (box: Box) => box.right - box.left > box.bottom - box.top;
  const joinPieces = (pieces: Box[], across: 'x' | 'y', along: 'x' | 'y') =>
    groupByProjection(pieces, across, 0.5).flatMap((collinear) =>
      groupByProjection(collinear, along, TOLERANCE).map(computeBounds),
    );
  const horizontal = joinPieces(boxes.filter(isHorizontal), 'y', 'x');
  const vertical = joinPieces(
    boxes.filter((box) => !isHorizontal(box)),
    'x',
    'y',
  );
  return horizontal.length + vertical.length > MAX_RULE_COUNT
    ? { horizontal: [], vertical: [] }
    : { horizontal, vertical };
}

const isTouching = (a: Box, b: Box): boolean =>
  a.left < b.right + TOLERANCE &&
  b.left < a.right + TOLERANCE &&
  a.top < b.bottom + TOLERANCE &&
  b.top < a.bottom + TOLERANCE;

/** Returns the connected sets of rules. */
function findGrids({ horizontal, vertical }: Rules): Rules[] {
  const unvisited = new Set([...horizontal, ...vertical]);
  const grids: Rules[] = [];
  for (const first of vertical) {
    if (!unvisited.delete(first)) continue;
    const connected = new Set([first]);
    for (const rule of connected)
      for (const other of unvisited)
        if (isTouching(rule, other) && unvisited.delete(other)) connected.add(other);
    grids.push({
      horizontal: horizontal.filter((rule) => connected.has(rule)),
      vertical: vertical.filter((rule) => connected.has(rule)),
    });
  }
  return grids;
}

/** Returns the box that the nearest rules of `grid` make around the point (`x`, `y`). */
function findCellBox({ horizontal, vertical }: Rules, bounds: Box, x: number, y: number): Box {
  const xs = vertical.filter(({ top, bottom }) => top <= y && y <= bottom).map(({ left }) => left);
  const ys = horizontal.filter(({ left, right }) => left <= x && x <= right).map(({ top }) => top);
  return {
    left: greatest(xs.filter((value) => value <= x)) ?? bounds.left,
    right: least(xs.filter((value) => value > x)) ?? bounds.right,
    top: greatest(ys.filter((value) => value <= y)) ?? bounds.top,
    bottom: least(ys.filter((value) => value > y)) ?? bounds.bottom,
  };
}

/** Whether a row of the grid holds several rows of numbers, which only their baselines tell apart. */
function hasUnruledRows(cells: TableCell[]): boolean {
  const isNumber = ({ text }: Segment) => /\d/.test(text) && !/\p{L}/u.test(text);
  return groups(cells, ({ row }) => row).some(([, rowCells]) => {
    const labels = (least(rowCells, ({ column }) => column)?.segments ?? []).filter(
      ({ text }) => !startsInLowerCase(text),
    );
    const hasLabel = (number: Segment) =>
      labels.some((label) => label !== number && Math.abs(label.baseline - number.baseline) < 1);
    return rowCells.some(
      ({ segments }) => groupLines(segments.filter(isNumber).filter(hasLabel)).length >= 2,
    );
  });
}

function buildTable(grid: Rules, bounds: Box, segments: Segment[]): Table | undefined {
  const located = segments.map((segment) => ({
    segment,
    box: findCellBox(grid, bounds, (segment.left + segment.right) / 2, (segment.top + segment.bottom) / 2),
  }));
  const boxes = groups(located, ({ box }) => `${box.left} ${box.top}`).map(([, members]) => ({
    ...members[0].box,
    segments: members.map(({ segment }) => segment),
  }));
  // Only the edges at which a cell with text starts count, so that no row or column is empty.
  const findStarts = (edge: 'left' | 'top') =>
    boxes
      .map((box) => box[edge])
      .sort((a, b) => a - b)
      .filter((value, index, values) => index === 0 || value - values[index - 1] > TOLERANCE);
  const [xs, ys] = [findStarts('left'), findStarts('top')];
  const countBelow = (starts: number[], limit: number) => starts.filter((start) => start < limit).length;
  const cells = boxes.map(({ left, right, top, bottom, segments }): TableCell => {
    const [row, column] = [countBelow(ys, top + 0.01) - 1, countBelow(xs, left + 0.01) - 1];
    const rowSpan = Math.max(countBelow(ys, bottom - TOLERANCE) - row, 1);
    return {
      row,
      column,
      rowSpan,
      columnSpan: Math.max(countBelow(xs, right - TOLERANCE) - column, 1),
      segments,
    };
  });
  const cellCounts = rollup(
    cells,
    ({ length }) => length,
    ({ row }) => row,
  );
  if (ys.length < 2 || ![...cellCounts.values()].some((count) => count >= 2) || hasUnruledRows(cells))
    return undefined;
  return { ...bounds, cells: cells.sort((a, b) => a.row - b.row || a.column - b.column) };
}

/** Finds the tables that are drawn as grids, and returns them with the segments outside them. */
export function extractRuledTables(segments: Segment[], rules: Rules): { tables: Table[]; rest: Segment[] } {
  const tables: Table[] = [];
  let rest = segments;
  const grids = findGrids(rules).map((grid) => ({
    grid,
    bounds: computeBounds([...grid.horizontal, ...grid.vertical]),
  }));
  // The smallest comes first, so that a frame around the page does not take the text of a table inside it.
  for (const { grid, bounds } of grids.sort(
    (a, b) => a.bounds.bottom - a.bounds.top - (b.bounds.bottom - b.bounds.top),
  )) {
    const isInside = ({ left, right, baseline }: Segment) =>
      left > bounds.left - TOLERANCE &&
      right < bounds.right + TOLERANCE &&
      baseline > bounds.top &&
      baseline < bounds.bottom + 1;
    const table = grid.horizontal.length > 0 ? buildTable(grid, bounds, rest.filter(isInside)) : undefined;
    if (!table) continue;
    tables.push(table);
    rest = rest.filter((segment) => !isInside(segment));
  }
  return { tables, rest };
}
