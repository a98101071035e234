import { greatest, least, max, mean, min, pairs, quantile } from 'd3-array';
import { computeBounds, groupByProjection, type Segment } from './geometry.ts';
import { startsInLowerCase } from './paragraphs.ts';
import type { Table, TableCell } from './ruled-tables.ts';
import { BULLET, groupLines, joinSegments, LIST_NUMBER, MIN_CELL_GAP_EM, MIN_GUTTER_EM } from './segments.ts';

const MIN_PROSE_WORD_COUNT = 3;
const MIN_COLUMN_LINE_COUNT = 8;
const MAX_CELL_LINE_COUNT = 6;
const MAX_WRAPPED_LINE_STEP_EM = 1.45;

const countWords = ({ text }: Segment): number => text.match(/\p{L}{2,}/gu)?.length ?? 0;
const computeShare = <T>(items: T[], predicate: (item: T) => boolean): number =>
  items.filter(predicate).length / (items.length || 1);

/** Whether `lines` read as wrapped text: most are long, and run on into the next. */
function isWrappedText(lines: Segment[]): boolean {
  const fullWidth = quantile(lines, 0.75, ({ left, right }) => right - left) ?? 0;
  const isWrapped = ([line, next]: Segment[]) =>
    line.right - line.left > 0.7 * fullWidth &&
    next.baseline - line.baseline < 2.2 * line.size &&
    (startsInLowerCase(next.text) || /[\p{Ll},-]$/u.test(line.text)) &&
    countWords(line) >= MIN_PROSE_WORD_COUNT;
  return (
    computeShare(pairs(lines), isWrapped) >= 0.45 &&
    computeShare(lines.slice(1), ({ text }) => startsInLowerCase(text)) >= 0.25
  );
}

/** Returns the lines of the column of `side` that is at its `edge`. A side may have several columns. */
function getEdgeColumn(side: Segment[], edge: 0 | -1): Segment[] {
  const minGap = side[0].size * MIN_GUTTER_EM;
  const columns = groupByProjection(side, 'x', minGap).filter((column) => column.length > side.length / 10);
  return groupLines(columns.at(edge) ?? side).map(joinSegments);
}

/** Returns each segment of `left` that the content stream draws directly after one of `right`. */
function findReturns(left: Segment[], right: Segment[]): Segment[] {
  const rightSet = new Set(right);
  const ordered = [...left, ...right]
    .filter(({ order }) => order !== undefined)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return pairs(ordered)
    .filter(([first, second]) => rightSet.has(first) && !rightSet.has(second))
    .map(([, second]) => second);
}

/** Whether the two sides of a gutter are the cells of a table, and not columns that are read one after the other. */
export function isTableGutter(left: Segment[], right: Segment[]): boolean {
  const sides = [left, right].map((side) => groupLines(side).map(joinSegments));
  const [shorter, longer] = sides.toSorted((a, b) => a.length - b.length);
  const alignedShare = computeShare(shorter, (line) =>
    longer.some(({ baseline }) => Math.abs(baseline - line.baseline) < line.size / 3),
  );
  const returns = findReturns(left, right);
  const returnCount = returns.length;
  const edgeColumns = [getEdgeColumn(left, -1), getEdgeColumn(right, 0)];
  const isProse = edgeColumns.every(isWrappedText);
  // Some programs draw columns of prose line by line, so the order alone does not make a table.
  const isMidSentence = ({ text }: Segment) => startsInLowerCase(text);
  if (isProse && returnCount >= (shorter.length - 1) * 0.6 && returns.some(isMidSentence)) return false;
  // A table goes back to its first column at the start of a row, and not in the middle of a sentence.
  const isLongProse = (lines: Segment[]) =>
    lines.length >= MIN_COLUMN_LINE_COUNT &&
    (mean(lines, countWords) ?? 0) > MIN_PROSE_WORD_COUNT &&
    computeShare(lines, isMidSentence) >= 0.2;
  if (computeShare(returns, isMidSentence) >= 0.25 && edgeColumns.every(isLongProse)) return false;
  if (
    returnCount >= 1 &&
    (isProse
      ? returnCount * 12 >= longer.length && (returnCount >= 2 || longer.length < MIN_COLUMN_LINE_COUNT)
      : returnCount * 6 >= shorter.length)
  )
    return true;
  const isList = (lines: Segment[]) =>
    lines.some(({ text }) => BULLET.test(text.split(' ')[0]) || LIST_NUMBER.test(text.split(' ')[0]));
  const isTerse = (lines: Segment[]) => (mean(lines, countWords) ?? 0) < MIN_PROSE_WORD_COUNT;
  if (alignedShare < 0.8 || sides.every(isList)) return false;
  return sides.some(isWrappedText)
    ? sides.some((lines) => isTerse(lines) && !lines.some((line) => countWords(line) > 5))
    : sides.some(isTerse) || shorter.length === longer.length;
}

/** Whether `band` holds further lines of the cells of `row`. `next` is drawn next, if rows are drawn in turn. */
function continuesRow(
  row: Segment[],
  band: Segment[],
  next: Segment | undefined,
  getColumn: (segment: Segment) => number,
): boolean {
  const last = greatest(row, ({ order = -1 }) => order);
  if (next && last) {
    const stepEm = (next.baseline - last.baseline) / next.size;
    const isWrapped =
      stepEm < MAX_WRAPPED_LINE_STEP_EM &&
      startsInLowerCase(next.text) &&
      countWords(last) >= MIN_PROSE_WORD_COUNT;
    if ((last.order ?? -1) > (next.order ?? 0)) return true;
    if (getColumn(next) === getColumn(last) ? isWrapped : getColumn(next) > getColumn(last) && stepEm < 1)
      return true;
  }
  return band.every((segment) => {
    const above = row.findLast(
      (other) => getColumn(other) === getColumn(segment) && other.baseline < segment.baseline,
    );
    if (
      !above ||
      segment.baseline - above.baseline > segment.size * MAX_WRAPPED_LINE_STEP_EM ||
      countWords(segment) === 0
    )
      return false;
    const isFirstColumnEmpty = band.every((other) => getColumn(other) > 0);
    return (
      countWords(above) >= MIN_PROSE_WORD_COUNT &&
      (isFirstColumnEmpty ||
        (startsInLowerCase(segment.text) && /\p{Lu}/u.test(row.map(({ text }) => text).join(''))))
    );
  });
}

/** Builds a table from `segments` whose columns are separated by white space. */
export function buildAlignedTable(segments: Segment[]): Table {
  const bands = groupByProjection(segments, 'y');
  const minGap = (min(segments, ({ size }) => size) ?? 0) * MIN_CELL_GAP_EM;
  // A segment over two or more of a fuller band spans columns, so it must not hide the gutter between them.
  const fullest = bands.reduce((best, band) => (band.length > best.length ? band : best));
  const fullestColumns = groupByProjection(fullest, 'x', minGap).map(computeBounds);
  const isSpanning = ({ left, right }: Segment) =>
    fullestColumns.filter((other) => other.left < right && left < other.right).length > 1;
  const columns = groupByProjection(
    segments.filter((segment) => !isSpanning(segment)),
    'x',
    minGap,
  ).map(computeBounds);
  const getColumn = ({ left }: Segment) =>
    Math.max(
      columns.findIndex(({ right }) => right > left),
      0,
    );

  const isInFirstColumn = (segment: Segment) => getColumn(segment) === 0;
  const isDrawnByRow =
    findReturns(
      segments.filter(isInFirstColumn),
      segments.filter((segment) => !isInFirstColumn(segment)),
    ).length > 0;
  const rows: Segment[][] = [];
  const firstSegments = bands.flatMap((band) => least(band, ({ order = Infinity }) => order) ?? []);
  for (const [index, band] of bands.entries()) {
    const row = rows.at(-1);
    const next = isDrawnByRow
      ? least(firstSegments.slice(index, index + MAX_CELL_LINE_COUNT), ({ order = Infinity }) => order)
      : undefined;
    if (row && continuesRow(row, band, next, getColumn)) row.push(...band);
    else rows.push(band);
  }
  const cells = rows.flatMap((members, row) =>
    columns.flatMap((_, column): TableCell[] => {
      const cellSegments = members.filter((segment) => getColumn(segment) === column);
      const right = max(cellSegments, (segment) => segment.right) ?? 0;
      const isShared = members.some(
        (other) => getColumn(other) > column && columns[getColumn(other)].left < right,
      );
      const columnSpan = isShared
        ? 1
        : Math.max(columns.slice(column).filter(({ left }) => left < right).length, 1);
      return cellSegments.length > 0 ? [{ row, column, rowSpan: 1, columnSpan, segments: cellSegments }] : [];
    }),
  );
  return { ...computeBounds(segments), cells };
}
