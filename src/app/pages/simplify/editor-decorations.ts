import { StateEffect, StateField, type Range } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import {
  findSentenceIndex,
  findSentenceIndexes,
  type SegmentedDocument,
} from '../../../browser/segmented-document.ts';
import { getSentenceIdentity } from '../../choices/formatting.ts';
import { createSourceWording } from '../../choices/wording.ts';
import { getCurrentDocument, getResult, getSelectedOffset, useResults } from '../../stores/results.ts';
import { useView } from '../../stores/view.ts';
import { buildStyleDecorations, buildTableDecorations } from './editor-structure.ts';

/** Creates a decoration field that is set by an effect, and is mapped through edits until it is set again. */
export function createLayer(facet = EditorView.decorations) {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (set, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? set.map(changes),
    provide: (self) => facet.from(self),
  });
  return { field, set: (ranges: Range<Decoration>[]) => replace.of(Decoration.set(ranges, true)) };
}

/** Replaces a line end that only wraps a paragraph, so that hard-wrapped text reflows. */
class WrapWidget extends WidgetType {
  toDOM(): HTMLElement {
    return Object.assign(window.document.createElement('span'), { className: 'wrap-mark', textContent: ' ' });
  }
}

const WRAP = Decoration.replace({ widget: new WrapWidget() });
/** More than any prose within the size limit has. Replacing more would stall the editor. */
const MAX_WRAP_COUNT = 60_000;
/** Structure is decorated this many characters beyond the editor's viewport, so that scrolling reveals no change. */
const STRUCTURE_MARGIN = 5000;
const SELECTED = Decoration.mark({ class: 'selected' });
const REPLACED = Decoration.mark({ class: 'replaced' });

const wraps = createLayer();
const highlights = createLayer();
const styles = createLayer();
/** Outer decorations are never split by others, so each cell stays one element. */
const tables = createLayer(EditorView.outerDecorations);
/** The padding above a row that aligns it with the same row of the simplified pane. */
export const spacers = createLayer();

let requestRedraw: (() => void) | undefined;

export const decorationLayers = [
  [wraps, highlights, styles, tables, spacers].map(({ field }) => field),
  EditorView.updateListener.of(({ viewportChanged }) => viewportChanged && requestRedraw?.()),
];

function buildHighlights(document: SegmentedDocument): Range<Decoration>[] {
  const { sources, starts, ends } = document;
  const ranges = findSentenceIndexes(document, useView.getState().viewport).flatMap((index) => {
    const source = sources[index];
    const wording = getResult(getSentenceIdentity(document, index))?.wording;
    return (wording ? createSourceWording(source, wording).pieces : [])
      .filter(({ start, end, change }) => change !== undefined && source.slice(start, end).trim())
      .map(({ start, end }) => REPLACED.range(starts[index] + start, starts[index] + end));
  });
  const selectedIndex = findSentenceIndex(document, getSelectedOffset());
  if (sources.length > 0) ranges.push(SELECTED.range(starts[selectedIndex], ends[selectedIndex]));
  return ranges;
}

/** Keeps the editor's decorations in sync with the results, at most once a frame. Returns a cleanup function. */
export function syncDecorations(editor: EditorView): () => void {
  let frameId = 0;
  let decorated: { document: SegmentedDocument; start: number; end: number } | undefined;
  function redraw() {
    const document = getCurrentDocument();
    if (!document || editor.composing) return;
    const effects = [highlights.set(buildHighlights(document))];
    const { viewport, state } = editor;
    if (document !== decorated?.document) {
      const offsets = document.wraps.length <= MAX_WRAP_COUNT ? document.wraps : [];
      effects.push(wraps.set(offsets.map((offset) => WRAP.range(offset, offset + 1))));
    }
    if (document !== decorated?.document || viewport.from < decorated.start || viewport.to > decorated.end) {
      const start = Math.max(viewport.from - STRUCTURE_MARGIN, 0);
      decorated = { document, start, end: Math.min(viewport.to + STRUCTURE_MARGIN, state.doc.length) };
      effects.push(
        styles.set(buildStyleDecorations(document, state.doc, decorated)),
        tables.set(buildTableDecorations(document, state.doc, decorated)),
      );
    }
    editor.dispatch({ effects });
  }
  function scheduleRedraw() {
    cancelAnimationFrame(frameId);
    frameId = requestAnimationFrame(redraw);
  }
  requestRedraw = scheduleRedraw;
  scheduleRedraw();
  const disposers = [useResults, useView].map((store) => store.subscribe(scheduleRedraw));
  return () => {
    cancelAnimationFrame(frameId);
    disposers.forEach((dispose) => dispose());
  };
}
