import { groups } from 'd3-array';
import type { Segment } from './geometry.ts';
import { groupLines, joinSegments } from './segments.ts';

export interface PageText {
  segments: Segment[];
  height: number;
}

interface EdgeLine {
  pageIndex: number;
  isTop: boolean;
  segments: Segment[];
  line: Segment;
}

export interface RunningHeads {
  /** The segments that are left out of their pages. */
  removed: Set<Segment>;
  /** One copy of each removed text, apart from page numbers and texts that stay at the top of a page. */
  lines: Segment[];
}

const PAGE_NUMBER = /^(?:page ?)?(?:[-–] ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?[-–])?(?: ?(?:of|\/) ?\d{1,4})?$/i;
const MARGIN_SHARE = 0.16;
const MAX_EDGE_LINE_COUNT = 3;
const MIN_BODY_GAP_EM = 1.6;
const MAX_CELL_COUNT = 3;
const MIN_TITLE_SIZE_RATIO = 1.1;
/** A head that names a short chapter is on only a few pages of a long document. */
const MAX_REQUIRED_COPY_COUNT = 4;

/** Returns the lines at the top and at the foot of a page that white space sets apart from its body. */
function findEdgeLines({ segments, height }: PageText, pageIndex: number): EdgeLine[] {
  const lines = groupLines(segments).map((members) => ({
    pageIndex,
    segments: members,
    line: joinSegments(members),
  }));
  return [lines, lines.toReversed()].flatMap((ordered, side) => {
    const lastIndex = ordered.slice(0, MAX_EDGE_LINE_COUNT).findLastIndex(({ line }, index) => {
      const inner = ordered.at(index + 1)?.line;
      const distance = side === 0 ? line.baseline : height - line.baseline;
      return (
        distance < height * MARGIN_SHARE &&
        Math.abs((inner?.baseline ?? Infinity) - line.baseline) > line.size * MIN_BODY_GAP_EM
      );
    });
    return ordered.slice(0, lastIndex + 1).map((edge) => ({ ...edge, isTop: side === 0 }));
  });
}

/**
 * Finds the page numbers and the running heads and feet, which would otherwise be read inside a sentence or a
 * list that crosses a page. Only a number that counts the pages may differ between copies.
 */
export function findRunningHeads(pages: PageText[], bodySize: number): RunningHeads {
  const keyedLines = pages.flatMap(findEdgeLines).flatMap((edge) => {
    const { text, size } = edge.line;
    const isLarge = size > bodySize * MIN_TITLE_SIZE_RATIO;
    // A numbered title or a table row is content, even where its number happens to count the pages.
    const isContent = isLarge || (edge.segments.length > MAX_CELL_COUNT && !/\bpage\b/i.test(text));
    const getOffset = (number: string) => `#${Number(number) - edge.pageIndex}`;
    const counted = [
      ...text.matchAll(/(?<=^|page )\d+\b|(?<=[\s|–-])\d+(?=$| ?(?:of|\/) ?\d+$| ?[-–]$)/gi),
    ].map(
      ({ 0: number, index }) => text.slice(0, index) + getOffset(number) + text.slice(index + number.length),
    );
    // A head that names the chapter changes, but has the page number on its own at one end.
    const loneNumbers = [edge.segments[0], edge.segments[edge.segments.length - 1]].filter((segment) =>
      /^\d+$/.test(segment.text),
    );
    const keys = [
      text,
      ...(isContent ? [] : [...counted, ...loneNumbers.map((segment) => getOffset(segment.text))]),
    ];
    if (edge.segments.length > MAX_CELL_COUNT && !/\d/.test(text)) return [];
    return [...new Set(keys)].map((key) => ({ key: `${edge.isTop} ${key}`, edge }));
  });

  const edges = new Set(
    groups(keyedLines, ({ key }) => key)
      .filter(
        ([, copies]) => copies.length >= Math.max(2, Math.min(pages.length / 3, MAX_REQUIRED_COPY_COUNT)),
      )
      .flatMap(([, copies]) => copies.map(({ edge }) => edge)),
  );
  const result: RunningHeads = { removed: new Set(), lines: [] };
  const seenTexts = new Set<string>();
  for (const { line, segments, isTop, pageIndex } of [...edges].sort((a, b) => a.pageIndex - b.pageIndex)) {
    const text = line.text.replace(/\d/g, '').trim();
    const isFirstCopy = !seenTexts.has(text) && !PAGE_NUMBER.test(line.text);
    seenTexts.add(text);
    if (isFirstCopy && isTop && (pageIndex === 0 || line.size > bodySize * MIN_TITLE_SIZE_RATIO)) continue;
    if (isFirstCopy) result.lines.push(line);
    for (const segment of segments) result.removed.add(segment);
  }
  return result;
}
