import { bisectRight } from 'd3-array';
import { decodeHtml } from '../../documents/html/format.ts';
import type { CheckReport, Finding } from '../../engine/checks/findings.ts';
import { evaluateFindings } from '../../engine/checks/report.ts';
import type { Engine } from '../../engine/engine.ts';
import type { CheckOptions } from '../../engine/options.ts';
import { findOverlapping, type Span } from '../../text/span.ts';
import { withFileName, type Input } from '../input.ts';
import { findDisabledSpans } from './directives.ts';

/** Lines and columns start at 1, columns count UTF-16 code units, and `endColumn` is exclusive. */
export interface LocatedFinding extends Finding {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface FileReport extends CheckReport {
  file: string;
  findings: LocatedFinding[];
  /** The number of findings that `--fix` removed. */
  fixedCount?: number;
}

/** The text that an author opens in an editor. For Word and PDF, which have no lines, it is the extracted text. */
interface SourceText {
  text: string;
  /** Maps a span of `Document.text` to `text`. */
  mapSpan(span: Span): Span;
  codeSpans: Span[];
}

function getSourceText({ source, document }: Input): SourceText {
  const runs = document.blocks.flatMap((block) => block.runs);
  if (document.format !== 'html') {
    const codeSpans = [
      ...document.blocks.filter(({ kind }) => kind === 'code'),
      ...runs.filter(({ styles }) => styles?.includes('code')),
    ];
    return { text: document.text, mapSpan: (span) => span, codeSpans };
  }
  function mapSpan(span: Span): Span {
    const ranges = findOverlapping(runs, span).flatMap(({ start, end, source: range }) =>
      range
        ? {
            start: range.start + Math.max(span.start - start, 0),
            end: range.end - Math.max(end - span.end, 0),
          }
        : [],
    );
    return { start: ranges.at(0)?.start ?? 0, end: ranges.at(-1)?.end ?? 0 };
  }
  return { text: decodeHtml(source), mapSpan, codeSpans: [] };
}

function createLocator(text: string): (offset: number) => [line: number, column: number] {
  const lineStarts = [
    Number(text.startsWith('\ufeff')),
    ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
  ];
  return (offset) => {
    const line = Math.max(bisectRight(lineStarts, offset), 1);
    return [line, Math.max(offset - lineStarts[line - 1], 0) + 1];
  };
}

/** Runs `Engine.check` on a file, removes the findings that its comments disable, and locates the others. */
export async function checkFile(
  engine: Engine,
  file: string,
  input: Input,
  options: CheckOptions,
): Promise<FileReport> {
  const { text, mapSpan, codeSpans } = getSourceText(input);
  const disabledSpans = await withFileName(file, async () => findDisabledSpans(text, codeSpans));
  const report = await engine.check(input.document, options);
  const locate = createLocator(text);
  const findings = report.findings.flatMap((finding) => {
    const { start, end } = mapSpan(finding);
    if (disabledSpans.some((span) => span.check === finding.check && span.start <= start && start < span.end))
      return [];
    const [[line, column], [endLine, endColumn]] = [start, end].map(locate);
    return { line, column, endLine, endColumn, ...finding };
  });
  return {
    file,
    ...report,
    ...evaluateFindings(findings, report, { ...options, target: report.target }),
    findings,
  };
}
