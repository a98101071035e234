import { Decoration, type EditorView } from '@codemirror/view';
import { bisector, range } from 'd3-array';
import { getCurrentDocument, getSelectedOffset, useResults } from '../../stores/results.ts';
import {
  findRowIndex,
  getRowSpan,
  findSentenceIndex,
  type SegmentedDocument,
} from '../../../browser/segmented-document.ts';
import { setSelectedOffset } from '../../stores/view.ts';
import { spacers } from './editor-decorations.ts';

/* Aligns the two panes: each row takes the greater of its two heights, and scrolling is synchronised. */

interface Pane {
  scroller: HTMLElement;
  /** The top of a row in pixels. For `row === rowCount`, the total height. */
  getRowTop(row: number): number;
}

/** The same breakpoint as in simplify.css. */
export const sideBySideQuery = matchMedia('(min-width: 48rem)');
/** After a pane scrolls, the other pane's scroll events are ignored for this long, to prevent feedback. */
const SCROLL_SOURCE_TIMEOUT_MS = 200;
const REVEAL_MARGIN_PX = 24;

let editor: EditorView | undefined;
let originalPane: Pane | undefined;
let simplifiedPane: Pane | undefined;
let scrollSource: { pane: Pane; time: number } | undefined;
let frame = 0;

function syncScroll(source: Pane): void {
  const target = source === originalPane ? simplifiedPane : originalPane;
  const document = getCurrentDocument();
  if (!target || !document || !sideBySideQuery.matches) return;
  const { scrollTop, scrollHeight, clientHeight } = source.scroller;
  const { right: bisectRows } = bisector((row: number, top: number) => source.getRowTop(row) - top);
  const row = Math.max(0, bisectRows(range(document.rows.length), scrollTop) - 1);
  const getRowHeight = (pane: Pane) => pane.getRowTop(row + 1) - pane.getRowTop(row);
  const rowFraction = (scrollTop - source.getRowTop(row)) / (getRowHeight(source) || 1);
  const isAtEnd = scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
  const top = isAtEnd
    ? target.scroller.scrollHeight
    : target.getRowTop(row) + rowFraction * getRowHeight(target);
  if (Math.abs(target.scroller.scrollTop - top) >= 1) target.scroller.scrollTop = top;
}

function watchScroll(pane: Pane): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const setScrollSource = () => (scrollSource = { pane, time: performance.now() });
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    pane.scroller.addEventListener(type, setScrollSource, { signal, passive: true });
  }
  pane.scroller.addEventListener(
    'scroll',
    () => {
      if (
        scrollSource &&
        scrollSource.pane !== pane &&
        performance.now() - scrollSource.time < SCROLL_SOURCE_TIMEOUT_MS
      )
        return;
      setScrollSource();
      syncScroll(pane);
    },
    { signal },
  );
  return () => controller.abort();
}

function getSpacerHeight(view: EditorView, offset: number): number {
  let pixels = 0;
  view.state.field(spacers.field).between(offset, offset, (_from, _to, { spec }) => {
    pixels = (spec as { pixels: number }).pixels;
  });
  return pixels;
}

/** A row may start in the middle of a long line, where its top is interpolated by character offset. */
function getEditorRowTop(view: EditorView, document: SegmentedDocument, row: number): number {
  const offset = Math.min(getRowSpan(document, row).start, view.state.doc.length);
  const { top, bottom, height, from, length } = view.lineBlockAt(offset);
  if (row >= document.rows.length) return bottom;
  // A spacer lies inside the line below it, but belongs to the row above.
  return top + getSpacerHeight(view, offset) + (height * (offset - from)) / (length || 1);
}

/** Sets each rendered row's minimum height to its height in the editor. Returns the editor's spacer heights. */
function equalizeRowHeights(view: EditorView, pane: Pane, document: SegmentedDocument): Map<number, number> {
  const startsLine = (offset: number) => offset === 0 || document.text[offset - 1] === '\n';
  const spacerHeights = new Map<number, number>();
  const heights = new Map<HTMLElement, number>();
  for (const element of pane.scroller.querySelectorAll<HTMLElement>('[data-index]')) {
    const row = Number(element.dataset.index);
    const { start, end } = getRowSpan(document, row);
    const isLast = row >= document.rows.length - 1;
    if (!sideBySideQuery.matches || !startsLine(start) || !(isLast || startsLine(end))) {
      heights.set(element, 0);
    } else if (start >= view.viewport.from && end <= view.viewport.to + 1) {
      // The editor measures heights only within its viewport.
      const height =
        getEditorRowTop(view, document, row + 1) -
        getEditorRowTop(view, document, row) -
        getSpacerHeight(view, end);
      const excess = (element.firstElementChild?.getBoundingClientRect().height ?? 0) - height;
      heights.set(element, height);
      if (!isLast && excess >= 1) spacerHeights.set(end, Math.round(excess));
    } else if (getSpacerHeight(view, end) > 0) {
      spacerHeights.set(end, getSpacerHeight(view, end));
    }
  }
  for (const [element, height] of heights) element.style.minHeight = `${height}px`;
  return spacerHeights;
}

function alignPanes(view: EditorView, pane: Pane): void {
  const document = getCurrentDocument();
  if (!document) return;
  const spacerHeights = [...equalizeRowHeights(view, pane, document)];
  const isUnchanged = spacerHeights.every(([offset, pixels]) => getSpacerHeight(view, offset) === pixels);
  if (!isUnchanged || view.state.field(spacers.field).size !== spacerHeights.length) {
    const createSpacer = (pixels: number) =>
      Decoration.line({ pixels, attributes: { style: `padding-top: ${pixels}px` } });
    view.dispatch({
      effects: spacers.set(spacerHeights.map(([offset, pixels]) => createSpacer(pixels).range(offset))),
    });
  }
  if (!scrollSource) return;
  scrollSource.time = performance.now();
  syncScroll(scrollSource.pane);
}

export function scheduleAlignment(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    // `coordsAtPos` flushes the editor's pending measurements.
    editor?.coordsAtPos(editor.viewport.from);
    if (editor && simplifiedPane) alignPanes(editor, simplifiedPane);
  });
}

export function attachEditor(view: EditorView): () => void {
  editor = view;
  originalPane = {
    scroller: view.scrollDOM,
    getRowTop: (row) => getEditorRowTop(view, useResults.getState().document, row),
  };
  scrollSource = undefined;
  return watchScroll(originalPane);
}

export function attachPane(pane: Pane): () => void {
  simplifiedPane = pane;
  const disposers = [
    watchScroll(pane),
    useResults.subscribe(scheduleAlignment),
    () => (simplifiedPane = scrollSource = undefined),
  ];
  return () => disposers.forEach((dispose) => dispose());
}

export function selectSentence(index: number): void {
  setSelectedOffset(useResults.getState().document.starts[index]);
}

/** Scrolls the simplified pane, and never the page, to bring the selected sentence into view. */
export function revealSelected(): void {
  const document = getCurrentDocument();
  if (!simplifiedPane || !document) return;
  const { scroller } = simplifiedPane;
  const index = findSentenceIndex(document, getSelectedOffset());
  const box = scroller.querySelector(`[data-sentence="${index}"]`)?.getBoundingClientRect();
  const frame = scroller.getBoundingClientRect();
  if (box && box.top >= frame.top && box.bottom <= frame.bottom) return;
  scrollSource = { pane: simplifiedPane, time: performance.now() };
  if (box) scroller.scrollTop += box.top - frame.top - REVEAL_MARGIN_PX;
  else scroller.scrollTop = simplifiedPane.getRowTop(findRowIndex(document, document.starts[index] ?? 0));
}
