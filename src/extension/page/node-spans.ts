import { applyEdits, distributeEdits } from '../../documents/edits.ts';
import type { Block, Run, TextEdit } from '../../documents/model.ts';
import { findOverlapping, type Span } from '../../text/span.ts';
import type { PageText } from './read-page.ts';
import type { MarkedSpan } from './sentence-plan.ts';

export interface NodeSpan extends Span {
  /** An index into `PageText.nodes`. */
  nodeIndex: number;
}

/** The end of a run maps to the end of its source range, which includes any collapsed white space. */
const toNodeOffset = ({ start, end, source = { start, end } }: Run, offset: number) =>
  offset === end - start ? source.end : source.start + offset;

/** Maps `span`, which indexes the document and lies in `block`, to one span for each text node that it covers. */
export function locateSpan({ document, nodes }: PageText, block: Block, { start, end }: Span): NodeSpan[] {
  const runs = findOverlapping(block.runs, { start: start - 1, end: end + 1 });
  const spans: NodeSpan[] = [];
  for (const [run, [part]] of distributeEdits({ ...document, blocks: [{ ...block, runs }] }, [
    { start, end, text: '' },
  ])) {
    const nodeIndex = Number(run.source?.part);
    const previous = spans.at(-1);
    if (previous?.nodeIndex === nodeIndex) previous.end = toNodeOffset(run, part.end);
    else {
      if (previous) previous.end = nodes[previous.nodeIndex].source.length;
      spans.push({
        nodeIndex,
        start: previous ? 0 : toNodeOffset(run, part.start),
        end: toNodeOffset(run, part.end),
      });
    }
  }
  return spans;
}

/** Returns `span` of `text` without its outer white space. If nothing is left, returns the nearest word. */
function findVisibleSpan(text: string, { start, end }: Span): Span | undefined {
  const content = text.slice(start, end);
  if (content.trim())
    return { start: end - content.trimStart().length, end: start + content.trimEnd().length };
  const words = [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  return words.find((word) => word.end > end) ?? words.at(-1);
}

/** Applies the edits among `spans` to `source`. Returns the output, and the marks with offsets into it. */
export function renderNode(
  source: string,
  spans: readonly MarkedSpan[],
): { output: string; marks: MarkedSpan[] } {
  const edits = spans.filter((span): span is MarkedSpan & TextEdit => span.text !== undefined);
  const output = applyEdits(source, edits);
  const computeShift = (previousEdits: TextEdit[]) =>
    previousEdits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  const marks = spans.flatMap((span) => {
    const { text, note } = span;
    // A deletion needs a mark of its own only if the rest of its change has none.
    if (text?.trim() === '' && edits.some((edit) => edit.note === note && edit.text.trim())) return [];
    const editIndex = edits.findIndex((edit) => edit === span);
    const start =
      span.start +
      computeShift(editIndex >= 0 ? edits.slice(0, editIndex) : edits.filter(({ end }) => end <= span.start));
    const end =
      text === undefined
        ? span.end + computeShift(edits.filter(({ start }) => start < span.end))
        : start + text.length;
    const visibleSpan = findVisibleSpan(output, { start, end });
    return visibleSpan ? { ...visibleSpan, note } : [];
  });
  return { output, marks: marks.sort((a, b) => a.start - b.start) };
}
