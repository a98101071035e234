import { applyEdits } from '../edits.ts';
import { encodeText } from '../encode-text.ts';
import { decodeText, getEncoding } from '../encoding.ts';
import { checkLength } from '../limits.ts';
import type { Document, DocumentFormat, TextEdit } from '../model.ts';
import { escapeEdits } from './escape.ts';
import { parseText } from './parse.ts';
import type { TextFormatName } from './parsers.ts';

/** Returns `document.text` with `edits` applied. In Markdown, inserted text is escaped. */
export const getEditedText = ({ format, text }: Document, edits: readonly TextEdit[]): string =>
  applyEdits(text, format === 'markdown' ? escapeEdits(text, edits) : edits);

const isUtf16 = (encoding: string) => encoding.startsWith('UTF-16');

/** Decodes a text file. A UTF-8 byte-order mark stays, so that output as UTF-8 mirrors the input. */
export function decodeSource(bytes: Uint8Array): string {
  const text = decodeText(bytes, { keepBom: !isUtf16(getEncoding(bytes)) });
  checkLength(text.length);
  return text;
}

export const createTextFormat = (format: TextFormatName): DocumentFormat => ({
  read: async (bytes) => parseText(decodeSource(bytes), format),

  async write(source, document, edits) {
    const encoding = getEncoding(source);
    const text = getEditedText(document, edits);
    // Windows-1252 may lack an inserted character. The mark makes Windows programs read the file as UTF-8.
    return encodeText(isUtf16(encoding) ? `\ufeff${text}` : text, encoding).catch(() =>
      encodeText(`\ufeff${text}`, 'UTF-8'),
    );
  },
});
