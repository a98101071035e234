import { standardKeymap } from '@codemirror/commands';
import { Annotation, EditorState, type Transaction } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { bisectRight, range } from 'd3-array';
import { findSentenceIndex, getRowSpan } from '../../../../browser/segmented-document.ts';
import { MAX_CHARACTERS } from '../../../../documents/limits.ts';
import type { Span } from '../../../../text/span.ts';
import { editParts, getPartIndex, getPartOffsets } from '../../../choices/output-text.ts';
import { toEdits } from '../../../components/files/edit-sets.ts';
import { stepChoiceHistory } from '../../../stores/choices.ts';
import { getOutputParts, setOutputParts } from '../../../stores/output.ts';
import { getSelectedOffset, useResults } from '../../../stores/results.ts';
import { useSession } from '../../../stores/session.ts';
import { reportProblem, setViewport, useView } from '../../../stores/view.ts';
import { attachPane, selectSentence } from '../alignment.ts';
import { createTextboxExtension, TOO_LONG_MESSAGE } from '../editor.ts';
import { buildSentenceDecorations, markLayer } from './output-decorations.ts';

const NO_SENTENCE_MESSAGE = 'That part is not a sentence, so you can change it only in the original.';
const REVEAL_MARGIN_PX = 48;

/** Marks a transaction that copies the stores into the editor. */
const isSync = Annotation.define<true>();

/** Returns the smallest single change that turns `before`, which starts at `offset`, into `after`. */
function createChange(before: string, after: string, offset: number) {
  const maxLength = Math.min(before.length, after.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < maxLength && before[prefixLength] === after[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < maxLength &&
    before.at(-1 - suffixLength) === after.at(-1 - suffixLength)
  )
    suffixLength++;
  return {
    from: offset + prefixLength,
    to: offset + before.length - suffixLength,
    insert: after.slice(prefixLength, after.length - suffixLength),
  };
}

/** An editor of the whole simplified text. It holds no state of its own: each edit is stored as choices and read back. */
export class OutputEditor {
  private document = useResults.getState().document;
  private parts = getOutputParts(this.document);
  private offsets = getPartOffsets(this.parts);
  private readonly view: EditorView;
  private readonly disposers: (() => void)[];
  private isSyncScheduled = false;
  /** The control that `selectSpan` took the focus from. Escape returns to it. */
  private previousFocus: Element | null = null;

  constructor(parent: HTMLElement) {
    this.view = new EditorView({
      parent,
      doc: this.parts.join(''),
      extensions: [
        keymap.of([
          { key: 'Mod-z', run: () => this.stepHistory('undo'), shift: () => this.stepHistory('redo') },
          { key: 'Mod-y', run: () => this.stepHistory('redo') },
          { key: 'Escape', run: () => this.restoreFocus() },
          ...standardKeymap,
        ]),
        createTextboxExtension('Edit the simplified text'),
        markLayer.field,
        EditorState.transactionFilter.of((transaction) => (this.isAllowed(transaction) ? transaction : [])),
        EditorView.updateListener.of((update) => this.handleUpdate(update)),
      ],
    });
    this.disposers = [
      ...[useResults, useSession].map((store) => store.subscribe(() => this.scheduleSync())),
      useView.subscribe(
        (view, previous) => view.selectedOffset !== previous.selectedOffset && this.scheduleSync(),
      ),
      attachPane({ scroller: this.view.scrollDOM, getRowTop: (row) => this.getRowTop(row) }),
    ];
    this.scheduleSync();
  }

  destroy(): void {
    this.disposers.forEach((dispose) => dispose());
    this.isSyncScheduled = false;
    this.view.destroy();
  }

  /** Scrolls the editor, and never the page, to sentence `index`. */
  revealSentence(index: number): void {
    const { view } = this;
    const offset = this.getOffset(index);
    const { top, bottom } = view.scrollDOM.getBoundingClientRect();
    const [start, end] = [offset, offset + (this.parts[getPartIndex(index)]?.length ?? 0)].map((position) =>
      view.coordsAtPos(position),
    );
    if (start && end && start.top >= top && end.bottom <= bottom) return;
    view.scrollDOM.scrollTop =
      (start ? view.scrollDOM.scrollTop + start.top - top : view.lineBlockAt(offset).top) - REVEAL_MARGIN_PX;
  }

  /** Focuses the editor and selects `span` of sentence `index`. */
  selectSpan(index: number, { start, end }: Span): void {
    const [anchor, head] = [end, start].map((offset) =>
      Math.min(this.getOffset(index) + offset, this.view.state.doc.length),
    );
    this.previousFocus = document.activeElement;
    this.view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(head, { yMargin: REVEAL_MARGIN_PX }),
    });
    this.view.focus();
  }

  private restoreFocus(): boolean {
    const { previousFocus } = this;
    const target = previousFocus?.isConnected
      ? previousFocus
      : document.querySelector('.editing-tools :checked');
    (target as HTMLElement | null)?.focus();
    return true;
  }

  private getOffset(sentenceIndex: number): number {
    return this.offsets[getPartIndex(sentenceIndex)] ?? 0;
  }

  private findSentenceAt(offset: number): number {
    return Math.max(
      0,
      Math.min((bisectRight(this.offsets, offset) - 2) >> 1, this.document.starts.length - 1),
    );
  }

  private getRowTop(row: number): number {
    const { document, view } = this;
    if (row >= document.rows.length) return view.contentHeight;
    const { start } = getRowSpan(document, row);
    const index = findSentenceIndex(document, start);
    const nextIndex = document.starts[index] < start ? index + 1 : index;
    return view.lineBlockAt(Math.min(this.getOffset(nextIndex), view.state.doc.length)).top;
  }

  private stepHistory(direction: 'undo' | 'redo'): boolean {
    stepChoiceHistory(direction);
    this.sync(true);
    return true;
  }

  private isAllowed(transaction: Transaction): boolean {
    if (!transaction.docChanged || transaction.annotation(isSync)) return true;
    const isTooLong = transaction.newDoc.length > MAX_CHARACTERS;
    if (!isTooLong && editParts(this.parts, toEdits(transaction.changes))) return true;
    queueMicrotask(() => reportProblem(isTooLong ? TOO_LONG_MESSAGE : NO_SENTENCE_MESSAGE));
    return false;
  }

  private handleUpdate({
    transactions,
    changes,
    docChanged,
    selectionSet,
    viewportChanged,
    state,
  }: ViewUpdate): void {
    if (transactions.some((transaction) => transaction.annotation(isSync))) return;
    const edited = docChanged ? editParts(this.parts, toEdits(changes)) : undefined;
    if (edited) {
      const previous = this.parts;
      [this.parts, this.offsets] = [edited, getPartOffsets(edited)];
      setOutputParts(this.document, previous, edited);
    }
    if (docChanged || selectionSet) selectSentence(this.findSentenceAt(state.selection.main.head));
    if (viewportChanged) this.scheduleSync();
  }

  /** Several stores change together, and CodeMirror cannot be updated during its own update. */
  private scheduleSync(): void {
    if (this.isSyncScheduled) return;
    this.isSyncScheduled = true;
    queueMicrotask(() => this.isSyncScheduled && this.sync());
  }

  /** Updates the text and the marks from the stores. With `movesCursor`, the cursor goes to the first change. */
  private sync(movesCursor = false): void {
    this.isSyncScheduled = false;
    const { view, parts: previous, offsets: previousOffsets } = this;
    const { document } = useResults.getState();
    const parts = getOutputParts(document);
    const [previousText, text] = [previous.join(''), parts.join('')];
    const changes =
      previousText === text
        ? []
        : document === this.document && !movesCursor
          ? parts.flatMap((part, index) =>
              part === previous[index] ? [] : createChange(previous[index], part, previousOffsets[index]),
            )
          : [createChange(previousText, text, 0)];
    [this.document, this.parts, this.offsets] = [document, parts, getPartOffsets(parts)];
    const [first] = changes;
    const cursor = movesCursor && {
      selection: { anchor: first?.from + first?.insert.length },
      scrollIntoView: true,
    };
    if (first) view.dispatch({ changes, annotations: isSync.of(true), ...cursor });
    this.updateDecorations();
  }

  private updateDecorations(): void {
    const { document, view } = this;
    const [firstIndex, lastIndex] = [view.viewport.from, view.viewport.to].map((offset) =>
      this.findSentenceAt(offset),
    );
    const selectedIndex = findSentenceIndex(document, getSelectedOffset());
    const ranges = range(firstIndex, Math.min(lastIndex + 1, document.starts.length)).map((index) =>
      buildSentenceDecorations(document, index, this.getOffset(index), index === selectedIndex),
    );
    // While a review is pending the previous marks stay, mapped through the edit.
    if (ranges.every((list) => list !== undefined))
      view.dispatch({ effects: markLayer.set(ranges.flat()), annotations: isSync.of(true) });
    setViewport({ start: document.starts[firstIndex] ?? 0, end: document.ends[lastIndex] ?? 0 });
  }
}
