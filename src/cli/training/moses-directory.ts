import { createWriteStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { readArpa, writeArpa } from '../../training/formats/arpa.ts';
import {
  readPhraseTable,
  writePhraseTable,
  writeReorderingTable,
} from '../../training/formats/moses-tables.ts';
import { MOSES_FILES, readMosesWeights, writeMosesIni } from '../../training/formats/moses-weights.ts';
import { WordList } from '../../training/formats/word-list.ts';
import type { ModelTables } from '../../training/train.ts';

export const MOSES_INI = 'moses.ini';
const NEWLINE = 0x0a;

/** A table may be longer than the longest string, so lines are decoded one at a time. */
function* decodeLines(bytes: Buffer): Generator<string> {
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString('utf8', start, end);
    start = end + 1;
  }
}

async function readLines(
  directory: string,
  name: string,
  { optional = false } = {},
): Promise<Iterable<string>> {
  const path = join(directory, name);
  if (existsSync(path)) return decodeLines(await readFile(path));
  if (existsSync(`${path}.gz`)) return decodeLines(gunzipSync(await readFile(`${path}.gz`)));
  if (optional) return [];
  throw new Error(`${directory} has no ${name} or ${name}.gz.`);
}

export async function readMosesDirectory(directory: string): Promise<ModelTables> {
  const weights = readMosesWeights(await readLines(directory, MOSES_INI));
  const list = new WordList();
  const ngrams = readArpa(await readLines(directory, MOSES_FILES.language), list);
  const reordering = await readLines(directory, MOSES_FILES.reordering, { optional: true });
  const pairs = [...readPhraseTable(await readLines(directory, MOSES_FILES.phrases), list, reordering)];
  return { words: list.words, ngrams, pairs, weights };
}

function* joinIntoChunks(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    if ((chunk += `${line}\n`).length < 1 << 16) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export async function writeMosesDirectory(directory: string, tables: ModelTables): Promise<void> {
  // A code token may contain spaces, which are field separators in these formats.
  const words = tables.words.map((word) => word.replace(/\s/g, '\u00a0'));
  const files = {
    [MOSES_FILES.phrases]: writePhraseTable(tables.pairs, words),
    [MOSES_FILES.reordering]: writeReorderingTable(tables.pairs, words),
    [MOSES_FILES.language]: writeArpa(tables.ngrams, words),
    [MOSES_INI]: writeMosesIni(tables.weights, tables.ngrams.length),
  };
  for (const [name, lines] of Object.entries(files)) {
    await pipeline(joinIntoChunks(lines), createWriteStream(join(directory, name)));
  }
}
