import { bisector } from 'd3-array';

/** A range of a string or token list; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const shiftSpan = <T extends Span>(span: T, offset: number): T => ({
  ...span,
  start: span.start + offset,
  end: span.end + offset,
});

/** Returns the items of `spans` that overlap `range`. `spans` is sorted and has no overlaps. */
export function findOverlapping<T extends Span>(spans: readonly T[], range: Span): T[] {
  const first = bisector((span: T) => span.end).right(spans, range.start);
  return spans.slice(first, bisector((span: T) => span.start).left(spans, range.end, first));
}
