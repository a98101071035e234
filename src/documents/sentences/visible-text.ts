import { bisector } from 'd3-array';
import type { Span } from '../../text/span.ts';
import { applyEdits } from '../edits.ts';
import type { TextEdit } from '../model.ts';

const byStart = bisector((span: Span) => span.start);
const byEnd = bisector((span: Span) => span.end);

/** The text that a system reads in place of `source`, with the mapping of offsets in both directions. */
export class VisibleText {
  readonly text: string;
  /** Parallel to `markup`: the span of `text` that stands for each. */
  readonly markupSpans: Span[];

  constructor(
    source: string,
    private readonly markup: readonly TextEdit[] = [],
  ) {
    this.text = markup.length > 0 ? applyEdits(source, markup) : source;
    let shift = 0;
    this.markupSpans = markup.map(({ start, end, text }) => {
      const visibleStart = start + shift;
      shift += text.length - (end - start);
      return { start: visibleStart, end: visibleStart + text.length };
    });
  }

  toVisibleOffset(sourceOffset: number): number {
    const index = byStart.left(this.markup, sourceOffset) - 1;
    if (index < 0) return sourceOffset;
    return this.markupSpans[index].end + Math.max(sourceOffset - this.markup[index].end, 0);
  }

  toVisibleSpan({ start, end }: Span): Span {
    return { start: this.toVisibleOffset(start), end: this.toVisibleOffset(end) };
  }

  /** `side` selects the offset before or after any zero-width markup at `visibleOffset`. */
  toSourceOffset(visibleOffset: number, side: 'before' | 'after'): number {
    const { markupSpans } = this;
    const count =
      side === 'before' ? byStart.left(markupSpans, visibleOffset) : byEnd.right(markupSpans, visibleOffset);
    const next = markupSpans[count];
    if (next && next.start < visibleOffset) return this.markup[count].end;
    if (count === 0) return visibleOffset;
    return this.markup[count - 1].end + Math.max(visibleOffset - markupSpans[count - 1].end, 0);
  }
}
