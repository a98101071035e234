import { checkFileSize, checkLength, FileError } from './limits.ts';
import type { Document, DocumentFormat, FormatName, TextEdit, WriteOptions } from './model.ts';

/** Each format is a separate chunk, loaded on first use. */
const FORMAT_LOADERS: Record<FormatName, () => Promise<DocumentFormat>> = {
  text: async () => (await import('./markdown/format.ts')).createTextFormat('text'),
  markdown: async () => (await import('./markdown/format.ts')).createTextFormat('markdown'),
  html: async () => (await import('./html/format.ts')).htmlFormat,
  docx: async () => (await import('./docx/index.ts')).docxFormat,
  pdf: async () => (await import('./pdf/index.ts')).pdfFormat,
};

const rethrowAsFileError =
  (message: string) =>
  (cause: unknown): never => {
    throw cause instanceof FileError ? cause : new FileError(message, { cause });
  };

async function loadFormat(name: FormatName): Promise<DocumentFormat> {
  return FORMAT_LOADERS[name]().catch(
    rethrowAsFileError('The reader for this kind of file did not load. Check your connection and try again.'),
  );
}

/** Parses the contents of a file. Every failure is a `FileError`. */
export async function readDocument(bytes: Uint8Array, formatName: FormatName): Promise<Document> {
  if (bytes.length === 0) throw new FileError('This file is empty.');
  checkFileSize(bytes.length);
  const format = await loadFormat(formatName);
  const document = await format
    .read(bytes)
    .catch(rethrowAsFileError('This file is damaged, or is not the kind of file that its name says.'));
  checkLength(document.text.length);
  if (!document.text.trim())
    throw new FileError('This file has no text in it. Plainsay cannot read pictures.');
  return document;
}

/** Returns `source` with only `edits` applied. `document` is the result of `readDocument(source, …)`. */
export async function writeDocument(
  source: Uint8Array,
  document: Document,
  edits: readonly TextEdit[],
  options?: WriteOptions,
): Promise<Uint8Array> {
  const format = await loadFormat(document.format);
  if (!format.write) throw new Error(`The format is read-only: format=${document.format}`);
  return format.write(source, document, edits, options);
}
