import { greatest, groups, rollups, sum } from 'd3-array';
import { DocumentBuilder, type BlockAttributes } from '../builder.ts';
import type { CellPosition, Document } from '../model.ts';
import type { Segment } from './geometry.ts';
import { HyphenResolver } from './hyphens.ts';
import { removeLineNumbers } from './line-numbers.ts';
import type { Page } from './page.ts';
import {
  buildParagraphs,
  computeLineStep,
  endsSentence,
  isBold,
  isSameSize,
  startsInLowerCase,
  type Paragraph,
} from './paragraphs.ts';
import { findRegions, type Region } from './regions.ts';
import { extractRuledTables, type Table } from './ruled-tables.ts';
import { findRunningHeads } from './running-heads.ts';
import { buildRuns } from './runs.ts';
import { attachMarkers, BULLET, createSegment } from './segments.ts';

interface Entry extends Paragraph {
  cell?: CellPosition;
}

const MIN_HEADING_SIZE_RATIO = 1.15;
const MAX_HEADING_LENGTH = 150;
const MAX_HEADING_LEVEL = 6;
/** The most notes, captions and table cells that may come between the two parts of a paragraph. */
const MAX_INTERRUPTION_COUNT = 40;
const MIN_FULL_LINE_LENGTH = 24;
const CAPTION = /^(?:Figure|Fig\.|Table) \d+[.:]/;

const getLines = (regions: Region[]): Segment[][] =>
  regions.flatMap((region) => ('lines' in region ? [region.lines] : []));

/** Whether `entry` starts with a raised number. */
function isNote({ lines: [{ glyphs, baseline, size }], cell }: Entry): boolean {
  const [first] = glyphs;
  return !cell && /\d/.test(first.text) && first.size < size * 0.9 && baseline - first.baseline > size * 0.15;
}

function findPageRegions(
  page: Page,
  pageIndex: number,
  runningHeads: Set<Segment>,
  bodySize: number,
): Region[] {
  if (page.segments.length === 0) {
    const text = `[Page ${pageIndex + 1} has no text. It may be blank, or a scan.]`;
    return [
      {
        lines: [
          createSegment([
            { text, left: 0, right: 0, baseline: 0, size: bodySize, styles: [], angle: 0, isLocked: true },
          ]),
        ],
      },
    ];
  }
  const { tables, rest } = extractRuledTables(
    removeLineNumbers(page.segments).filter((segment) => !runningHeads.has(segment)),
    page.rules,
  );
  return [[...tables, ...attachMarkers(rest)], ...page.rotatedSegments].flatMap((items) =>
    findRegions(items),
  );
}

function buildCellEntries({ cells }: Table, tableIndex: number, lineStep: number): Entry[] {
  const isBoldRow = (row: number) => cells.every((cell) => cell.row !== row || cell.segments.every(isBold));
  const hasHeader = isBoldRow(0) && !isBoldRow(1);
  return cells.flatMap(({ segments, ...position }) => {
    const cell = { ...position, tableIndex, isHeader: hasHeader && position.row === 0 };
    const columns = getLines(findRegions(attachMarkers(segments), { allowTables: false }));
    return columns
      .flatMap((lines) => buildParagraphs(lines, lineStep, true))
      .map((paragraph) => ({ ...paragraph, cell }));
  });
}

/** Returns the paragraph that `next` continues after a column break, a page break, a figure or a note. */
function findInterruptedParagraph(
  entries: Entry[],
  next: Paragraph,
  startsColumn: boolean,
): Entry | undefined {
  const [line] = next.lines;
  const entry = entries
    .slice(-MAX_INTERRUPTION_COUNT)
    .findLast(
      ({ lines, cell }) =>
        !cell &&
        isSameSize(lines[0], line) &&
        !CAPTION.test(lines[0].text) &&
        (lines.length > 1 || (lines[0].text.length > MIN_FULL_LINE_LENGTH && !isBold(lines[0]))),
    );
  const last = entry?.lines.at(-1);
  if (
    !entry ||
    !last ||
    next.marker ||
    endsSentence(last.text) ||
    last.glyphs[0].isLocked ||
    line.glyphs[0].isLocked
  )
    return undefined;
  const isAdjacent = entry === entries.at(-1);
  const isFullLine =
    last.text.length > MIN_FULL_LINE_LENGTH &&
    last.right > (entry.lines.at(-2)?.right ?? last.right) - 5 * last.size;
  if (isAdjacent)
    return startsColumn && (startsInLowerCase(line.text) || (isFullLine && isBold(last) === isBold(line)))
      ? entry
      : undefined;
  const isRunOn = startsInLowerCase(line.text) || /\p{L}-$/u.test(last.text);
  return isRunOn && isFullLine && (next.lines.length > 1 || endsSentence(line.text)) ? entry : undefined;
}

function buildEntries(regions: Region[]): Entry[] {
  const lineStep = computeLineStep(getLines(regions));
  const entries: Entry[] = [];
  let tableCount = 0;
  for (const region of regions) {
    const paragraphs =
      'cells' in region
        ? buildCellEntries(region, tableCount++, lineStep)
        : buildParagraphs(region.lines, lineStep);
    for (const [index, paragraph] of paragraphs.entries()) {
      const interrupted = 'lines' in region && findInterruptedParagraph(entries, paragraph, index === 0);
      if (interrupted) interrupted.lines.push(...paragraph.lines);
      // A list item goes before the footnotes that separate it from its lead-in.
      else if (paragraph.marker && 'lines' in region)
        entries.splice(entries.findLastIndex((entry) => !isNote(entry)) + 1, 0, paragraph);
      else entries.push(paragraph);
    }
  }
  return entries;
}

function isHeading({ lines, marker = '', cell }: Entry, bodySize: number, isBodyBold: boolean): boolean {
  const text = lines.map((line) => line.text).join(' ');
  if (
    cell ||
    BULLET.test(marker) ||
    text.length > MAX_HEADING_LENGTH ||
    !/\p{L}{2}/u.test(text) ||
    /[,;]$/.test(text)
  )
    return false;
  if (Math.min(lines[0].size, lines[0].glyphs[0].size) >= bodySize * MIN_HEADING_SIZE_RATIO)
    return !text.endsWith('.') || lines.length === 1;
  return (
    !isBodyBold &&
    lines.length <= 2 &&
    lines.every(isBold) &&
    !/[.:]$/.test(text) &&
    lines[0].size > bodySize * 0.9
  );
}

/** Converts the positioned text of `pages` to headings, paragraphs, list items and table cells. */
export function layOutPages(pages: Page[]): Document {
  const segments = pages.flatMap((page) => page.segments);
  const countCharacters = (members: Segment[]) => sum(members, ({ text }) => text.length);
  const roundSize = ({ size }: Segment) => Math.round(size * 2) / 2;
  const bodySize = greatest(rollups(segments, countCharacters, roundSize), ([, count]) => count)?.[0] ?? 10;
  const isBodyBold = countCharacters(segments.filter(isBold)) > countCharacters(segments) / 2;
  const runningHeads = findRunningHeads(pages, bodySize);
  const entries = buildEntries(
    pages.flatMap((page, index) => findPageRegions(page, index, runningHeads.removed, bodySize)),
  );

  entries.push(...runningHeads.lines.map((line) => ({ lines: [line], indent: 0 })));

  const headings = new Set(entries.filter((entry) => isHeading(entry, bodySize, isBodyBold)));
  const headingSizes = groups(headings, ({ lines }) => roundSize(lines[0]))
    .map(([size]) => size)
    .sort((a, b) => b - a);
  const hyphens = new HyphenResolver(entries.flatMap(({ lines }) => lines.map(({ text }) => text)));
  const builder = new DocumentBuilder('pdf');
  let listIndents: number[] = [];
  for (const entry of entries) {
    const { lines, indent, cell } = entry;
    const marker = entry.marker?.replace(/^[^☐☑☒✓✔✗✘]$/u, '•');
    const isListItem = marker !== undefined && !headings.has(entry);
    listIndents = isListItem
      ? [...listIndents.filter((outer) => outer < indent - lines[0].size * 0.8), indent]
      : [];
    let attributes: BlockAttributes = isListItem
      ? { kind: 'list-item', level: listIndents.length - 1 }
      : { kind: isNote(entry) ? 'note' : 'paragraph' };
    if (headings.has(entry))
      attributes = {
        kind: 'heading',
        level: Math.min(headingSizes.indexOf(roundSize(lines[0])) + 1, MAX_HEADING_LEVEL),
      };
    builder.addBlock({ ...attributes, marker, cell }, buildRuns(entry, hyphens));
  }
  return builder.build();
}
