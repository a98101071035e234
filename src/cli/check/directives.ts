import { CHECK_NAMES, type CheckName } from '../../engine/checks/findings.ts';
import { overlaps, type Span } from '../../text/span.ts';

const DIRECTIVE =
  /<!--\s{0,20}plainsay-(disable-next-line|disable-line|disable|enable)(\s[^<>]{0,300}?)?-->/g;

interface DisabledSpan extends Span {
  check: CheckName;
}

/** Text after " -- " is the author's reason. With no names, a directive applies to every check. */
function parseCheckNames(text = ''): readonly CheckName[] {
  const names = (text.split(/\s--\s/)[0].match(/[^\s,]+/g) ?? []) as CheckName[];
  const unknownName = names.find((name) => !CHECK_NAMES.includes(name));
  if (unknownName !== undefined)
    throw new Error(
      `A plainsay comment names an unknown check: name=${unknownName}. Expected ${CHECK_NAMES.join(', ')}.`,
    );
  return names.length > 0 ? names : CHECK_NAMES;
}

function getLineSpan(source: string, offset: number): Span {
  const start = Math.max(source.lastIndexOf('\n', offset), source.lastIndexOf('\r', offset)) + 1;
  return { start, end: offset + source.slice(offset).search(/[\r\n]|$/) };
}

/** Returns the spans of `source` in which comments disable a check. A comment in `codeSpans` is only an example. */
export function findDisabledSpans(source: string, codeSpans: readonly Span[]): DisabledSpan[] {
  const spans: DisabledSpan[] = [];
  for (const { 0: comment, 1: kind, 2: names, index: start } of source.matchAll(DIRECTIVE)) {
    const end = start + comment.length;
    if (codeSpans.some((span) => overlaps(span, { start, end }))) continue;
    for (const check of parseCheckNames(names)) {
      if (kind === 'disable') spans.push({ check, start, end: Infinity });
      else if (kind === 'disable-line') spans.push({ check, ...getLineSpan(source, start) });
      else if (kind === 'enable') {
        for (const span of spans) if (span.check === check && span.end === Infinity) span.end = start;
      } else {
        const lineEnd = getLineSpan(source, end - 1).end;
        spans.push({ check, ...getLineSpan(source, lineEnd + source.slice(lineEnd).search(/\S|$/)) });
      }
    }
  }
  return spans;
}
