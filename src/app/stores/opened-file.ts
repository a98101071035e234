import { create } from 'zustand';
import { applyDocumentEdits } from '../../documents/edited-document.ts';
import { isTextFormat } from '../../documents/formats.ts';
import type { Document } from '../../documents/model.ts';
import { onClearEverything } from '../storage/clearing.ts';
import {
  deleteUnusedFiles,
  loadFileContents,
  lockFile,
  saveFileContents,
  type FileContents,
  type FileHandle,
} from '../storage/file-store.ts';
import { useSession, type FileReference } from './session.ts';
import { reportProblem } from './view.ts';

const NOT_STORED_MESSAGE = 'This browser will keep your text through a reload, but not the file’s layout.';
const NOT_RESTORED_MESSAGE =
  'Your text is here, but the file’s layout was not kept. Open the file again to get it back.';

/** The file that the text came from, with the user's edits to it. `contents` is absent if it could not be restored. */
export interface OpenedFile {
  reference: FileReference;
  contents: FileContents | undefined;
}

/** The contents of the file whose handle has `id`. */
export const useFileContents = create<{ id?: string; contents?: FileContents }>(() => ({}));

export function getOpenedFile(): OpenedFile | undefined {
  const reference = useSession.getState().file;
  const { id, contents } = useFileContents.getState();
  return reference && { reference, contents: id === reference.id ? contents : undefined };
}

/** Whether the session refers to a file whose contents have neither loaded nor failed to. */
export function isFileLoading(): boolean {
  const { file } = useSession.getState();
  return file !== undefined && file.id !== useFileContents.getState().id;
}

/** Storage operations run in order, so that a record is never deleted before it is written. */
let storageQueue = Promise.resolve();
let heldFile: { id: string; unlock(): void } | undefined;

/** Locks the record of `handle` in place of the previous one, which is deleted, and then runs `operation`. */
function switchRecord(handle: FileHandle | undefined, operation?: () => Promise<void>): void {
  storageQueue = storageQueue.then(async () => {
    const released = heldFile;
    released?.unlock();
    heldFile = handle && { id: handle.id, unlock: await lockFile(handle) };
    await operation?.();
    // The next page load retries.
    await deleteUnusedFiles(released?.id).catch(() => undefined);
  });
}

/** Sets the text together with the file that it is an edited version of, if any. */
export function setDocument(text: string, file: OpenedFile | undefined): void {
  const { reference, contents } = file ?? {};
  const isSameFile = reference?.id === useSession.getState().file?.id;
  useSession.setState({ text, file: reference });
  if (isSameFile) return;
  useFileContents.setState({ id: reference?.id, contents });
  switchRecord(reference, async () => {
    if (reference && contents)
      await saveFileContents(reference, contents).catch(() => reportProblem(NOT_STORED_MESSAGE));
  });
}

/** Loads the contents of the session's file after a reload. */
export function restoreOpenedFile(): void {
  const reference = useSession.getState().file;
  switchRecord(reference, async () => {
    if (!reference) return;
    const contents = await loadFileContents(reference).catch(() => undefined);
    if (useSession.getState().file?.id !== reference.id) return;
    useFileContents.setState({ id: reference.id, contents });
    if (!contents && !isTextFormat(reference.format)) reportProblem(NOT_RESTORED_MESSAGE);
  });
}

onClearEverything(() => {
  useFileContents.setState({}, true);
  switchRecord(undefined);
});

const editedDocuments = new WeakMap<FileReference, Document>();

/** The opened HTML, Word or PDF document with the user's edits applied. Text and Markdown are parsed again instead. */
export function getEditedDocument(): Document | undefined {
  const { reference, contents } = getOpenedFile() ?? {};
  if (!reference || !contents || isTextFormat(reference.format)) return undefined;
  const document = editedDocuments.get(reference) ?? applyDocumentEdits(contents.document, reference.edits);
  editedDocuments.set(reference, document);
  return document;
}
