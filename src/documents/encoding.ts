import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sniffEncoding from 'html-encoding-sniffer';
import isUtf8 from 'isutf8';
import { FileError } from './limits.ts';

const NOT_TEXT = 'This file is not text that Plainsay can read. Save it again as UTF-8, or paste its text.';

/** Returns the WHATWG name of the encoding of `bytes`. A byte-order mark or an HTML `meta` tag takes priority. */
export function getEncoding(bytes: Uint8Array, { isHtml = false } = {}): string {
  const options = { xml: !isHtml, defaultEncoding: isUtf8(bytes) ? 'UTF-8' : 'windows-1252' };
  return sniffEncoding(bytes, options);
}

/** Decodes a text, CSV or HTML file. Its byte-order mark is dropped unless `keepBom` is set. */
export function decodeText(bytes: Uint8Array, { isHtml = false, keepBom = false } = {}): string {
  try {
    const decoder = new TextDecoder(getEncoding(bytes, { isHtml }), { fatal: true, ignoreBOM: keepBom });
    const text = decoder.decode(bytes);
    if (!text.includes('\0')) return text;
  } catch (cause) {
    throw new FileError(NOT_TEXT, { cause });
  }
  throw new FileError(NOT_TEXT);
}
