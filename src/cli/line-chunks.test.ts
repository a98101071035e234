import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { readLineChunks } from './line-chunks.ts';

const TEXT = 'Zoë paid £5.\r\n\r\nCafé\rnaïve\nno line end';

function splitBytes(bytes, chunkSize) {
  const length = Math.ceil(bytes.length / chunkSize);
  return Array.from({ length }, (_, index) => bytes.subarray(index * chunkSize, (index + 1) * chunkSize));
}

const readChunks = (buffers) => Readable.from(readLineChunks(Readable.from(buffers))).toArray();

it.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`), `\ufeff${TEXT}`],
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), TEXT],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), TEXT],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), TEXT],
])('decodes %s into whole lines for any chunk size', async (_, bytes, expected) => {
  for (const chunkSize of [1, 2, 3, 7, 1000]) {
    const texts = (await readChunks(splitBytes(bytes, chunkSize))).map(({ text }) => text);
    expect(texts.join('')).toBe(expected);
    for (const text of texts.slice(0, -1)) expect(text).toMatch(/[\r\n]$/);
  }
});

it('keeps each chunk within the limit of the engine', async () => {
  const line = `${'a'.repeat(1_500_000)}\n`;
  const chunks = await readChunks([Buffer.from(line + line)]);
  expect(chunks.map(({ text }) => text.length)).toEqual([line.length, line.length]);
});

it('rejects an unbounded line without reading all of it', async () => {
  function* generateBuffers() {
    for (;;) yield Buffer.alloc(1_000_000, 'a');
  }
  await expect(readChunks(generateBuffers())).rejects.toThrow('A line has over 2000000 characters');
});
