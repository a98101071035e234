import { FileError } from './limits.ts';
import type { FormatName, OutputFormatName } from './model.ts';

const FORMAT_BY_EXTENSION = new Map<string, FormatName>([
  ['.txt', 'text'],
  ['.text', 'text'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.docx', 'docx'],
  ['.pdf', 'pdf'],
]);

export const EXTENSIONS = [...FORMAT_BY_EXTENSION.keys()];

export const OUTPUT_EXTENSIONS: Record<OutputFormatName, string> = {
  text: '.txt',
  markdown: '.md',
  html: '.html',
  docx: '.docx',
};

/** Returns the format for the extension of `fileName`. A name without an extension is read as text. */
export function getFormatName(fileName: string): FormatName {
  const extension = /\.[a-z]\w*$/i.exec(fileName)?.[0].toLowerCase() ?? '.txt';
  const format = FORMAT_BY_EXTENSION.get(extension);
  if (format) return format;
  throw new FileError(
    `Plainsay cannot open ${extension} files. Save it as .txt, .md, .html, .docx or .pdf, or paste its text.`,
  );
}

/** Whether `Document.text` is the source itself in `format`. */
export const isTextFormat = (format: FormatName): format is 'text' | 'markdown' =>
  format === 'text' || format === 'markdown';
