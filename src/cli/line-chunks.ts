import { decodeText, getEncoding } from '../documents/encoding.ts';
import { MAX_CHARACTERS } from '../documents/limits.ts';

const BOM_BYTES = 2;
/** The maximum UTF-8 length of one UTF-16 code unit. */
const MAX_BYTES_PER_CHARACTER = 3;
const LINE_TOO_LONG = `A line has over ${MAX_CHARACTERS} characters. Split it into shorter lines.`;

/** Whole lines, with their line ends. `byteCount` is their size in the input. */
export interface LineChunk {
  text: string;
  byteCount: number;
}

/** Converts UTF-16 to UTF-8, so that line ends can be found as single bytes. Other input passes through. */
async function* transcodeUtf16(
  input: AsyncIterable<Buffer>,
): AsyncGenerator<{ bytes: Buffer; byteCount: number }> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (let chunk of input) {
    if (head) {
      chunk = head = Buffer.concat([head, chunk]);
      if (chunk.length < BOM_BYTES && chunk[0] >= 0xfe) continue;
      const encoding = getEncoding(chunk);
      if (encoding.startsWith('UTF-16')) decoder = new TextDecoder(encoding, { fatal: true });
      head = undefined;
    }
    const bytes = decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    yield { bytes, byteCount: chunk.length };
  }
  yield { bytes: head ?? Buffer.from(decoder?.decode() ?? ''), byteCount: 0 };
}

/** Decodes each line separately, so that the result does not depend on how the input was chunked. */
function* decodeLines(bytes: Buffer, byteCount: number): Generator<LineChunk> {
  let text = '';
  for (const line of bytes.toString('latin1').split(/(?<=[\r\n])/)) {
    const decoded = decodeText(Buffer.from(line, 'latin1'), { keepBom: true });
    if (decoded.length > MAX_CHARACTERS) throw new Error(LINE_TOO_LONG);
    if (text.length + decoded.length > MAX_CHARACTERS) {
      yield { text, byteCount: 0 };
      text = '';
    }
    text += decoded;
  }
  if (text) yield { text, byteCount };
}

/** Yields the complete lines of `input` as soon as they arrive, in chunks of at most `MAX_CHARACTERS`. */
export async function* readLineChunks(input: AsyncIterable<Buffer>): AsyncGenerator<LineChunk> {
  let pending = Buffer.alloc(0);
  let pendingByteCount = 0;
  for await (const { bytes, byteCount } of transcodeUtf16(input)) {
    pending = Buffer.concat([pending, bytes]);
    pendingByteCount += byteCount;
    const end = Math.max(pending.lastIndexOf('\n'), pending.lastIndexOf('\r')) + 1;
    if (end > 0) {
      yield* decodeLines(pending.subarray(0, end), pendingByteCount);
      [pending, pendingByteCount] = [pending.subarray(end), 0];
    }
    if (pending.length > MAX_CHARACTERS * MAX_BYTES_PER_CHARACTER) throw new Error(LINE_TOO_LONG);
  }
  yield* decodeLines(pending, pendingByteCount);
}
