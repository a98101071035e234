import type { VirtualItem } from '@tanstack/react-virtual';
import { useLayoutEffect } from 'react';
import { getRowSpan, type SegmentedDocument } from '../../../browser/segmented-document.ts';
import { setViewport } from '../../stores/view.ts';

/** A text up to this many characters is rendered whole, so that the browser can search and select all of it. */
export const MAX_FULLY_RENDERED_LENGTH = 12_000;
const ESTIMATED_LINE = { characterCount: 60, heightPx: 30 };

/** Returns the virtualizer options for the rows of `document`. */
export const getRowOptions = (document: SegmentedDocument) => ({
  count: document.rows.length,
  estimateSize(row: number): number {
    const { start, end } = getRowSpan(document, row);
    return (Math.ceil((end - start) / ESTIMATED_LINE.characterCount) + 1) * ESTIMATED_LINE.heightPx;
  },
  overscan: document.text.length <= MAX_FULLY_RENDERED_LENGTH ? document.rows.length : 4,
});

/** Reports the span of the rendered `items` as the viewport, which is analysed first. Returns its end offset. */
export function useRenderedViewport(document: SegmentedDocument, items: readonly VirtualItem[]): number {
  const start = getRowSpan(document, items.at(0)?.index ?? 0).start;
  const end = getRowSpan(document, items.at(-1)?.index ?? 0).end;
  useLayoutEffect(() => setViewport({ start, end }), [start, end]);
  return end;
}
