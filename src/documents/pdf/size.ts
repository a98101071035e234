import { Unzlib } from 'fflate';
import { checkUnpackedSize } from '../limits.ts';

/** Deflate grows data about a thousandfold at most, so one chunk inflates to 4 MB at most. */
const CHUNK_BYTES = 4096;
const DICTIONARY_LENGTH = 1000;

/** Returns `total` plus the inflated size of `stream`. Throws as soon as that passes the limit. */
function addUnpackedSize(stream: Uint8Array, total: number): number {
  const inflater = new Unzlib((chunk) => (total += chunk.length));
  for (let offset = 0; offset < stream.length; offset += CHUNK_BYTES) {
    try {
      inflater.push(stream.subarray(offset, offset + CHUNK_BYTES));
    } catch {
      break; // The stream has another filter or is damaged, which is left to PDF.js.
    }
    checkUnpackedSize(total);
  }
  return total;
}

/** PDF.js has no limit of its own on what it inflates. Images do not count, as they are never decoded. */
export function checkPdfSize(bytes: Uint8Array): void {
  const source = new TextDecoder('latin1').decode(bytes);
  const streamStart = />>\s*stream\r?\n/g;
  let total = 0;
  for (let match; (match = streamStart.exec(source));) {
    const before = source.slice(Math.max(0, match.index - DICTIONARY_LENGTH), match.index);
    const isImage = /\/Subtype\s*\/Image/.test(before.slice(before.lastIndexOf(' obj') + 1));
    const start = streamStart.lastIndex;
    const end = source.indexOf('endstream', start);
    streamStart.lastIndex = end < 0 ? source.length : end;
    if (!isImage) total = addUnpackedSize(bytes.subarray(start, streamStart.lastIndex), total);
  }
}
