import { getDocumentProxy } from 'unpdf';
import { checkLength, FileError } from '../limits.ts';
import type { Document, DocumentFormat } from '../model.ts';
import { CMapFactory } from './cmaps.ts';
import { UNREADABLE_CHARACTER } from './content-stream.ts';
import { layOutPages } from './layout.ts';
import { readPages, type Page, type Pdf } from './page.ts';
import { checkPdfSize } from './size.ts';

const MAX_UNREADABLE_SHARE = 0.2;

// PDF.js needs this method to load a font, and Node 20 lacks it.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  try {
    // PDF.js detaches the buffer that it is given, and refuses a Node `Buffer`.
    return await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      BinaryDataFactory: CMapFactory,
      useWorkerFetch: false,
      disableFontFace: true,
      // No image is decoded.
      maxImageSize: 0,
    });
  } catch (cause) {
    if (!(cause instanceof Error) || cause.name !== 'PasswordException') throw cause;
    throw new FileError('This PDF is locked with a password. Open it in a PDF reader and copy its text.', {
      cause,
    });
  }
}

async function readPdf(bytes: Uint8Array): Promise<Document> {
  checkPdfSize(bytes);
  const pdf = await openPdf(bytes);
  const pages: Page[] = [];
  let length = 0;
  let unreadableCount = 0;
  try {
    for await (const page of readPages(pdf)) {
      const text = page.segments.map((segment) => segment.text).join('');
      checkLength((length += text.length));
      unreadableCount += text.split(UNREADABLE_CHARACTER).length - 1;
      pages.push(page);
    }
  } finally {
    await pdf.destroy();
  }
  if (length === 0)
    throw new FileError(
      'This PDF has no text, so it is probably a scan. Run text recognition (OCR) on it first, or ask for a text copy.',
    );
  if (unreadableCount > length * MAX_UNREADABLE_SHARE)
    throw new FileError(
      'The fonts in this PDF do not say which letters they show. Run text recognition (OCR) on it first.',
    );
  return layOutPages(pages);
}

export const pdfFormat: DocumentFormat = { read: readPdf };
