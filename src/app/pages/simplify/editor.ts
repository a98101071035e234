import {
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  standardKeymap,
} from '@codemirror/commands';
import {
  EditorState,
  StateEffect,
  Transaction,
  type Extension,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import { isTextFormat } from '../../../documents/formats.ts';
import { MAX_CHARACTERS } from '../../../documents/limits.ts';
import { composeEdits, minimiseEdits, toEdits } from '../../components/files/edit-sets.ts';
import { isExample } from '../../examples/examples.ts';
import { getOpenedFile, setDocument, type OpenedFile } from '../../stores/opened-file.ts';
import { resetDefaultOffset } from '../../stores/results.ts';
import { useSession } from '../../stores/session.ts';
import { reportProblem, resetView, setNotice, setSelectedOffset } from '../../stores/view.ts';
import { attachEditor, revealSelected, scheduleAlignment, sideBySideQuery } from './alignment.ts';
import { decorationLayers, syncDecorations } from './editor-decorations.ts';
import { createHtmlPasteHandler } from './html-paste.ts';
import { openReadingViewIfNarrow } from './views/route.ts';

export const TOO_LONG_MESSAGE =
  'That would make the text over 2 million characters, which is more than Plainsay can take. Paste a part of it.';

const REPLACING_PASTE_EVENT = 'input.replace.paste';

let currentEditor: EditorView | undefined;

/** Changes the text's file, undoably. The value is wrapped, since CodeMirror drops an effect whose value is undefined. */
const setFileEffect = StateEffect.define<{ file?: OpenedFile }>();
const findFileEffect = ({ effects }: Transaction) => effects.findLast((effect) => effect.is(setFileEffect));
const fileHistory = invertedEffects.of((transaction) =>
  findFileEffect(transaction) ? [setFileEffect.of({ file: getOpenedFile() })] : [],
);

/** Replaces the whole text, and scrolls to its top. */
function createReplacement(
  state: EditorState,
  text: string,
  file?: OpenedFile,
  userEvent = 'input.replace',
): TransactionSpec {
  const insert = state.toText(text);
  return {
    changes: { from: 0, to: state.doc.length, insert },
    selection: { anchor: insert.length },
    effects: [EditorView.scrollIntoView(0, { y: 'start', yMargin: 100 }), setFileEffect.of({ file })],
    annotations: [isolateHistory.of('full'), Transaction.userEvent.of(userEvent)],
  };
}

const lengthFilter = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= MAX_CHARACTERS) return transaction;
  queueMicrotask(() => reportProblem(TOO_LONG_MESSAGE));
  return [];
});

/** A paste over everything starts a new text. So does a paste into an example, which nobody means to extend. */
function isReplacingPaste({ selection, doc }: EditorState): boolean {
  const { from, to, empty } = selection.main;
  return to - from === doc.length || (empty && isExample(useSession.getState().text));
}

const pasteFilter = EditorState.transactionFilter.of((transaction) => {
  const { startState, changes } = transaction;
  if (!transaction.isUserEvent('input.paste') || !isReplacingPaste(startState)) return transaction;
  return createReplacement(
    startState,
    toEdits(changes)
      .map(({ text }) => text)
      .join(''),
    undefined,
    REPLACING_PASTE_EVENT,
  );
});

/** Deleting or typing over the whole text closes its file. */
const closeFileExtender = EditorState.transactionExtender.of((transaction) => {
  if (!transaction.docChanged || findFileEffect(transaction) || !getOpenedFile()) return null;
  const [{ start, end }] = toEdits(transaction.changes);
  if (end - start < transaction.startState.doc.length) return null;
  return { effects: setFileEffect.of({}), annotations: isolateHistory.of('before') };
});

/** Returns the opened file after `transaction`. */
function updateFile(file: OpenedFile | undefined, transaction: Transaction): OpenedFile | undefined {
  const effect = findFileEffect(transaction);
  if (effect) return effect.value.file;
  if (!file || !transaction.docChanged) return file;
  const { reference, contents } = file;
  const edits = composeEdits(
    reference.edits,
    toEdits(transaction.changes),
    transaction.startState.doc.length,
  );
  const hasLayout = contents && !isTextFormat(reference.format);
  return {
    contents,
    reference: { ...reference, edits: hasLayout ? minimiseEdits(contents.document.text, edits) : edits },
  };
}

function handleUpdate(update: ViewUpdate): void {
  const { transactions, state, docChanged } = update;
  if (docChanged || transactions.some(findFileEffect))
    setDocument(state.doc.toString(), transactions.reduce(updateFile, getOpenedFile()));
  if (transactions.some((transaction) => transaction.isUserEvent('input.replace'))) {
    resetDefaultOffset();
    resetView();
    const isPaste = transactions.some((transaction) => transaction.isUserEvent(REPLACING_PASTE_EVENT));
    if (isPaste && useSession.getState().text.trim() !== '') openReadingViewIfNarrow();
  } else if (docChanged || update.selectionSet) {
    setSelectedOffset(state.selection.main.head);
    // Side by side, scrolling is already synchronised.
    if (!docChanged && !sideBySideQuery.matches) revealSelected();
  }
  if (update.geometryChanged) scheduleAlignment();
}

export const createTextboxExtension = (label: string): Extension => [
  EditorView.lineWrapping,
  // Some browsers send text to a server to check its spelling, and so do some extensions.
  EditorView.contentAttributes.of({
    'aria-label': label,
    tabindex: '0',
    spellcheck: 'false',
    'data-gramm': 'false',
  }),
];

/** Mounts the editor of the original text. Returns a cleanup function. */
export function mountEditor(parent: HTMLElement): () => void {
  const editor = new EditorView({
    parent,
    doc: useSession.getState().text,
    extensions: [
      history(),
      fileHistory,
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder('Paste or type your text here, or drop a file.'),
      createTextboxExtension('Original text'),
      EditorView.updateListener.of(handleUpdate),
      createHtmlPasteHandler(isReplacingPaste, (text, file) =>
        editor.dispatch(createReplacement(editor.state, text, file, REPLACING_PASTE_EVENT)),
      ),
      lengthFilter,
      pasteFilter,
      closeFileExtender,
      decorationLayers,
    ],
  });
  currentEditor = editor;
  const disposers = [syncDecorations(editor), attachEditor(editor)];
  return () => {
    disposers.forEach((dispose) => dispose());
    editor.destroy();
  };
}

/** Replaces the text. If the previous one was the reader's own, a notice offers to restore it with its file. */
export function replaceText(text: string, file?: OpenedFile): void {
  const previousText = useSession.getState().text;
  const previousFile = getOpenedFile();
  currentEditor?.dispatch(createReplacement(currentEditor.state, text, file));
  if (text === '') currentEditor?.focus();
  if (previousText.trim() === '' || isExample(previousText) || previousText === useSession.getState().text)
    return;
  setNotice({
    message: text === '' ? 'Your text was cleared.' : 'Your text was replaced.',
    action: { label: 'Bring it back', run: () => replaceText(previousText, previousFile) },
  });
}

/** Replaces the text with that of a file that the reader has just opened. */
export function openFileText(text: string, file: OpenedFile): void {
  replaceText(text, file);
  openReadingViewIfNarrow();
}
