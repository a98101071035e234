import type { Span } from '../../text/span.ts';
import type { Document, TextEdit } from '../model.ts';

/** Returns the spans that are not prose: locked runs, markup, and the separators and markers between blocks. */
function findStructuralSpans({ blocks }: Document): Span[] {
  return blocks.flatMap((block, index) => [
    ...(index > 0 ? [{ start: blocks[index - 1].end, end: block.start }] : []),
    ...block.runs.filter(({ role }) => role !== 'prose'),
  ]);
}

/**
 * Splits each edit around the structural spans that its text repeats. A note reference, an equation or a
 * paragraph mark then stays in the file, instead of being deleted and inserted again as plain text.
 */
export function splitEdits(document: Document, edits: readonly TextEdit[]): TextEdit[] {
  const spans = findStructuralSpans(document);
  const result: TextEdit[] = [];
  let spanIndex = 0;
  let previousEnd = 0;
  for (const edit of edits) {
    let { start, text } = edit;
    if (start < previousEnd || edit.end < start || edit.end > document.text.length)
      throw new RangeError(
        `Edit out of order or out of range: start=${start}, end=${edit.end}, previousEnd=${previousEnd}`,
      );
    previousEnd = edit.end;
    for (; spanIndex < spans.length && spans[spanIndex].end <= edit.end; spanIndex++) {
      const span = spans[spanIndex];
      const index = span.start < start ? -1 : text.indexOf(document.text.slice(span.start, span.end));
      if (index === -1) continue;
      result.push({ start, end: span.start, text: text.slice(0, index) });
      text = text.slice(index + span.end - span.start);
      start = span.end;
    }
    result.push({ start, end: edit.end, text });
  }
  return result.filter(({ start, end, text }) => text !== document.text.slice(start, end));
}
