import { applyDocumentEdits } from '../../../../documents/edited-document.ts';
import { applyEdits } from '../../../../documents/edits.ts';
import { exportDocument } from '../../../../documents/export.ts';
import { isTextFormat } from '../../../../documents/formats.ts';
import { escapeEdits } from '../../../../documents/markdown/escape.ts';
import { parseText } from '../../../../documents/markdown/parse.ts';
import type { Document, OutputFormatName, TextEdit } from '../../../../documents/model.ts';
import { readDocument, writeDocument } from '../../../../documents/registry.ts';
import type { FileContents } from '../../../storage/file-store.ts';
import { composeEdits, getEditorText, mapEditsToSource, minimiseEdits } from '../edit-sets.ts';
import { appendGlossaryBlocks, formatGlossary, type Glossary } from './glossary.ts';
import { preparePastedMarkdown } from './markdown.ts';

export interface ExportRequest {
  /** The document that the editor holds. */
  document: Document;
  /** The simplification, in the offsets of `document`. */
  edits: readonly TextEdit[];
  format: OutputFormatName;
  trackChanges?: boolean;
  /** Entries to add after the text. */
  glossary?: Glossary;
  /** The opened file, with the user's edits that turn its editor text into `document.text`. */
  source?: FileContents & { userEdits: readonly TextEdit[] };
}

export interface ExportResult {
  bytes: Uint8Array;
  /** Whether the file lacks a user's edit that its format cannot hold, such as one to a code sample in HTML. */
  isIncomplete?: boolean;
}

/** The letters and digits outside markers and note references, which a format may renumber. */
const extractWords = ({ text, blocks }: Document) =>
  blocks
    .map(({ start, end }) => text.slice(start, end))
    .join('')
    .replace(/\[\d+\]|[^\p{L}\p{N}]/gu, '');

async function writeIntoSource(
  { document, edits, trackChanges, glossary = [] }: ExportRequest,
  source: NonNullable<ExportRequest['source']>,
): Promise<ExportResult> {
  const { format } = source.document;
  const isText = isTextFormat(format);
  // What the user typed into Markdown is Markdown, so only the simplification is escaped.
  const escapedEdits = format === 'markdown' ? escapeEdits(document.text, edits) : edits;
  const end = document.text.trimEnd().length;
  const appendix = glossary.length > 0 ? [{ start: end, end, text: formatGlossary(glossary, format) }] : [];
  const simplification = [...escapedEdits, ...appendix];
  const userEdits = minimiseEdits(getEditorText(source.document), source.userEdits);
  const sourceEdits = mapEditsToSource(
    source.document,
    composeEdits(userEdits, simplification, document.text.length),
  );
  const target: Document = isText ? { ...source.document, format: 'text' } : source.document;
  const bytes = await writeDocument(source.bytes, target, sourceEdits, { trackChanges });
  if (isText || userEdits.length + appendix.length === 0) return { bytes };
  const expected = applyDocumentEdits(document, simplification);
  const written = await readDocument(bytes, format).catch(() => undefined);
  const hasEditedMarker = source.document.blocks.some(({ start, marker = '' }) =>
    // Deleting a whole item deletes its marker too, which the format does reproduce.
    userEdits.some(
      (edit) =>
        edit.start >= start - marker.length - 1 &&
        edit.end < start &&
        /[\p{L}\p{N}]/u.test(marker) &&
        /\S/.test(edit.text),
    ),
  );
  return {
    bytes,
    isIncomplete: hasEditedMarker || !written || extractWords(written) !== extractWords(expected),
  };
}

function appendGlossary(document: Document, glossary: Glossary): Document {
  if (glossary.length === 0) return document;
  return document.format === 'markdown'
    ? parseText(document.text + formatGlossary(glossary, 'markdown'), 'markdown')
    : appendGlossaryBlocks(document, glossary);
}

/** Writes the simplified document: into the opened file if `format` is its own, and otherwise as a new file. */
export async function writeExport(request: ExportRequest): Promise<ExportResult> {
  const { edits, format, trackChanges, source, glossary = [] } = request;
  if (source?.document.format === format) return writeIntoSource(request, source);
  const document = appendGlossary(request.document, glossary);
  if (document.format === 'text' && format === 'markdown')
    return { bytes: new TextEncoder().encode(preparePastedMarkdown(applyEdits(document.text, edits))) };
  return { bytes: await exportDocument(document, edits, format, { trackChanges }) };
}
