import { findBlocks, type TextBlock } from '../../text/blocks.ts';
import { findOverlapping, type Span } from '../../text/span.ts';
import type { Run } from '../model.ts';
import type { LinkDefinitions } from './inline-elements.ts';
import { readInlineRuns } from './inline-runs.ts';
import type { TextFormatName } from './parsers.ts';

export interface ParagraphPart extends TextBlock {
  runs: Run[];
  /** For a cell of a pipe-delimited row that is not in a GFM table. */
  column?: number;
}

/** A line end with the indent and quote markers of the next line. */
const LINE_PREFIX = /\n[ \t]*>[ \t>]*/g;
const PIPE_ROW = /^[ \t]*\|.*\|[ \t]*$/gm;
const HARD_BREAK = /^(?: {2}|\t)/;

/** Returns the parts of `runs` that lie within `span`. */
const clipRuns = (runs: readonly Run[], span: Span): Run[] =>
  findOverlapping(runs, span).map((run) => ({
    ...run,
    start: Math.max(run.start, span.start),
    end: Math.min(run.end, span.end),
  }));

/** Gives the quote markers of continuation lines their own runs, which read as line ends. */
function splitLinePrefixes(source: string, run: Run): Run[] {
  if (run.role === 'markup' || run.visibleText !== undefined) return [run];
  const runs: Run[] = [];
  let start = run.start;
  for (const { 0: prefix, index } of source.slice(run.start, run.end).matchAll(LINE_PREFIX)) {
    const prefixStart = run.start + index;
    if (prefixStart > start) runs.push({ ...run, start, end: prefixStart });
    start = prefixStart + prefix.length;
    runs.push({ ...run, start: prefixStart, end: start, visibleText: '\n' });
  }
  return start < run.end ? [...runs, { ...run, start }] : runs;
}

function findPipeCells(text: string): Omit<ParagraphPart, 'runs'>[] {
  return [...text.matchAll(PIPE_ROW)].flatMap(({ 0: row, index }) => {
    let start = index + row.indexOf('|') + 1;
    const cells = row.trim().slice(1, -1).split('|');
    return cells.flatMap((cell, column) => {
      const cellStart = start + cell.length - cell.trimStart().length;
      start += cell.length + 1;
      return cell.trim() ? { start: cellStart, end: cellStart + cell.trim().length, marker: '', column } : [];
    });
  });
}

/**
 * Splits a CommonMark paragraph where it has bullets or clause numbers that CommonMark does not know. Plain text is
 * also split at each line end that is not a hard wrap. `normalized` is `source` after `normalizeSource`.
 */
export function readParagraph(
  source: string,
  normalized: string,
  format: TextFormatName,
  definitions: LinkDefinitions,
): ParagraphPart[] {
  const maskMatch = (match: string) => '\n'.padEnd(match.length);
  const text = normalized.replace(LINE_PREFIX, maskMatch);
  const runs = readInlineRuns(text, format, definitions).flatMap((run) => splitLinePrefixes(source, run));
  const spans: Omit<ParagraphPart, 'runs'>[] =
    format === 'text' && text.includes('|')
      ? [...findBlocks(text.replace(PIPE_ROW, maskMatch)), ...findPipeCells(text)].sort(
          (a, b) => a.start - b.start,
        )
      : findBlocks(text);
  const parts: typeof spans = [];
  for (const span of spans) {
    const previous = parts.at(-1);
    const gap = { start: previous?.end ?? 0, end: span.start };
    const isSoftBreak =
      format === 'markdown' && !span.marker && !HARD_BREAK.test(source.slice(gap.start, gap.start + 2));
    const isInsideSyntax = findOverlapping(runs, gap).some(({ role }) => role !== 'prose');
    if (previous && (isSoftBreak || isInsideSyntax)) previous.end = span.end;
    else parts.push(span);
  }
  return parts.map((part) => ({ ...part, runs: clipRuns(runs, part) }));
}
