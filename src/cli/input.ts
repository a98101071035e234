import { createReadStream } from 'node:fs';
import { decodeText } from '../documents/encoding.ts';
import { isTextFormat } from '../documents/formats.ts';
import { checkFileSize } from '../documents/limits.ts';
import { decodeSource } from '../documents/markdown/format.ts';
import { parseLines, parseText } from '../documents/markdown/parse.ts';
import type { Document, FormatName } from '../documents/model.ts';
import { readDocument } from '../documents/registry.ts';
import { parseWordList } from '../engine/word-list-file.ts';
import { EMPTY_WORD_LIST, mergeWordLists, type WordList } from '../engine/word-list.ts';

export interface Input {
  source: Uint8Array;
  document: Document;
}

export const isStandardInput = (file?: string): file is '-' | undefined => file === undefined || file === '-';

/** Opens `file`, or standard input if it is absent or "-". */
export const openInput = (file?: string): AsyncIterable<Buffer> =>
  isStandardInput(file) ? process.stdin : createReadStream(file);

/** Runs `read`, and adds the name of `file` to its error. */
export async function withFileName<T>(file: string | undefined, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    throw new Error(
      `Cannot read ${isStandardInput(file) ? 'standard input' : file}: ${(cause as Error).message}`,
      { cause },
    );
  }
}

/** Reads `file`, or standard input if it is absent or "-". `checkSize` may throw to stop at a byte count. */
async function readBytes(file?: string, checkSize?: (byteCount: number) => void): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of openInput(file)) {
    chunks.push(chunk);
    checkSize?.((byteCount += chunk.length));
  }
  return new Uint8Array(Buffer.concat(chunks));
}

/** Reads and decodes `file`, or standard input if it is absent or "-". */
export const readText = (file?: string): Promise<string> =>
  withFileName(file, async () => decodeText(await readBytes(file)));

/** Reads and parses `file`. With `lines`, each line of a text format is one block. */
export const readInput = (file: string, format: FormatName, lines = false): Promise<Input> =>
  withFileName(file, async () => {
    const source = await readBytes(file, checkFileSize);
    if (!isTextFormat(format)) return { source, document: await readDocument(source, format) };
    // Unlike `readDocument`, this accepts empty text, as a filter in a pipeline must.
    const text = decodeSource(source);
    return { source, document: lines ? parseLines(text, format) : parseText(text, format) };
  });

/** Reads and merges word lists. An entry of a later file overrides an earlier one. */
export async function readWordLists(files: readonly string[] = []): Promise<WordList> {
  const wordLists = await Promise.all(files.map(async (file) => parseWordList(await readText(file), file)));
  return wordLists.reduce((merged, wordList) => mergeWordLists(merged, wordList), EMPTY_WORD_LIST);
}
