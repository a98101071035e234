import { getFormatName } from '../../../documents/formats.ts';
import { checkFileSize } from '../../../documents/limits.ts';
import { createFileHandle } from '../../storage/file-store.ts';
import type { OpenedFile } from '../../stores/opened-file.ts';
import { getEditorText } from './edit-sets.ts';
import { readBytes } from './file-bytes.ts';
import { callFileWorker } from './file-client.ts';

export const ONE_FILE_MESSAGE = 'Plainsay opens one file at a time.';

/** Reads a .txt, .md, .html, .docx or .pdf file. Error messages are written for the reader. */
export async function readFile(file: File): Promise<{ text: string; file: OpenedFile }> {
  const format = getFormatName(file.name);
  checkFileSize(file.size);
  const bytes = await readBytes(file);
  const document = await callFileWorker((api) => api.readDocument(bytes, format));
  const reference = { ...createFileHandle(), name: file.name, format, edits: [] };
  return { text: getEditorText(document), file: { reference, contents: { bytes, document } } };
}
