import { applyEdits } from '../../../documents/edits.ts';
import type { Document, FormatName, OutputFormatName, TextEdit } from '../../../documents/model.ts';
import { isTextFormat } from '../../../documents/formats.ts';
import type { OpenedFile } from '../../stores/opened-file.ts';
import { setNotice } from '../../stores/view.ts';
import { getAppendedGlossary, type ExportDocument } from './document.ts';
import { callFileWorker } from './file-client.ts';
import { saveFile } from './save-file.ts';
import { formatGlossary } from './write/glossary.ts';

const INCOMPLETE_MESSAGE =
  'Some of what was added does not fit in your own file, such as a changed list number. A new file can hold it all, with a simpler layout.';

const FILE_TYPES: Record<OutputFormatName, { extension: string; mediaType: string }> = {
  text: { extension: 'txt', mediaType: 'text/plain' },
  markdown: { extension: 'md', mediaType: 'text/markdown' },
  html: { extension: 'html', mediaType: 'text/html' },
  docx: {
    extension: 'docx',
    mediaType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
};

export interface Download {
  label: string;
  /** The document format, if the download is the document itself. */
  format?: FormatName;
  save(exported: ExportDocument): Promise<void>;
}

interface SaveOptions {
  format: OutputFormatName;
  trackChanges?: boolean;
  /** Whether to build a new file even in the opened file's own format. */
  ignoresSource?: boolean;
}

function writeInWorker(exported: ExportDocument, { format, trackChanges, ignoresSource }: SaveOptions) {
  const { document, edits, file } = exported;
  const usesSource = file?.contents && file.reference.format === format && !ignoresSource;
  const source =
    usesSource && file.contents ? { ...file.contents, userEdits: file.reference.edits } : undefined;
  const request = {
    document: { format: document.format, text: document.text, blocks: document.blocks },
    edits,
    glossary: getAppendedGlossary(exported),
  };
  return callFileWorker((api) => api.writeExport({ ...request, format, trackChanges, source }));
}

/** Downloads `bytes` under the name of the opened `file`, if any, followed by `suffix`. */
function saveBytes(
  bytes: Uint8Array,
  format: OutputFormatName,
  file: OpenedFile | undefined,
  suffix: string,
): void {
  const { extension, mediaType } = FILE_TYPES[format];
  const baseName = file?.reference.name.replace(/\.[a-z]\w*$/i, '');
  saveFile(new Uint8Array(bytes), `${baseName ? `${baseName}-` : ''}${suffix}.${extension}`, mediaType);
}

/** Downloads `document` as a new Word file with `edits` applied. `file` and `suffix` give its name. */
export async function saveNewWordFile(
  document: Document,
  edits: readonly TextEdit[],
  file: OpenedFile | undefined,
  suffix: string,
): Promise<void> {
  const { bytes } = await callFileWorker((api) =>
    api.writeExport({ document, edits, format: 'docx', trackChanges: false }),
  );
  saveBytes(bytes, 'docx', file, suffix);
}

async function saveDocument(exported: ExportDocument, options: SaveOptions): Promise<void> {
  const { bytes, isIncomplete } = await writeInWorker(exported, options);
  saveBytes(bytes, options.format, exported.file, 'simplified');
  if (!isIncomplete) return;
  const run = () => void saveDocument(exported, { ...options, ignoresSource: true });
  setNotice({ message: INCOMPLETE_MESSAGE, isProblem: true, action: { label: 'Save a new file', run } });
}

const createDownload = (label: string, options: SaveOptions): Download => ({
  label,
  format: options.format,
  save: (exported) => saveDocument(exported, options),
});

const loadCandidateWriters = () => import('./write/candidates.ts');

export const DOWNLOADS: readonly Download[] = [
  createDownload('Text (.txt)', { format: 'text' }),
  createDownload('Markdown (.md)', { format: 'markdown' }),
  createDownload('Web page (.html)', { format: 'html' }),
  createDownload('Word with tracked changes (.docx)', { format: 'docx' }),
  createDownload('Changes applied, for Word (.docx)', { format: 'docx', trackChanges: false }),
  {
    label: 'Candidates as CSV',
    save: async (exported) =>
      saveFile((await loadCandidateWriters()).writeCsv(exported), 'candidates.csv', 'text/csv'),
  },
  {
    label: 'Candidates as JSON',
    save: async (exported) =>
      saveFile((await loadCandidateWriters()).writeJson(exported), 'candidates.json', 'application/json'),
  },
];

/**
 * Copies the simplified text, and also its HTML if it has a layout to keep. `exported` is a promise, since Safari
 * allows a copy only if it starts during the click.
 */
export async function copyText(
  exported: Promise<ExportDocument>,
  format: FormatName = 'text',
): Promise<void> {
  const item: Record<string, Promise<Blob>> = {
    'text/plain': exported.then((exportDocument) => {
      const { document, edits } = exportDocument;
      const appendix = formatGlossary(getAppendedGlossary(exportDocument), document.format);
      return new Blob([applyEdits(document.text, edits), appendix], { type: 'text/plain' });
    }),
  };
  if (!isTextFormat(format))
    item['text/html'] = exported
      .then((exportDocument) => writeInWorker(exportDocument, { format: 'html', ignoresSource: true }))
      .then(({ bytes }) => new Blob([new Uint8Array(bytes)], { type: 'text/html' }));
  await Promise.all([...Object.values(item), navigator.clipboard.write([new ClipboardItem(item)])]);
}
