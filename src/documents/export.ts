import { convertDocument } from './convert/convert.ts';
import type { Document, OutputFormatName, TextEdit, WriteOptions } from './model.ts';
import { writeDocument } from './registry.ts';

export interface ExportOptions extends WriteOptions {
  /** The file that the document was read from. In its own format, it is returned with only the edits changed. */
  source?: Uint8Array;
}

/** Returns the contents of a file in `format` that holds `document` with `edits` applied. */
export async function exportDocument(
  document: Document,
  edits: readonly TextEdit[],
  format: OutputFormatName,
  { source, ...options }: ExportOptions = {},
): Promise<Uint8Array> {
  if (source && format === document.format) return writeDocument(source, document, edits, options);
  if (format !== 'docx') return new TextEncoder().encode(convertDocument(document, edits, format));
  return (await import('./docx/create.ts')).createDocx(document, edits, options);
}
