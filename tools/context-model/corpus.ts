import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSources } from '../lexicon/corpus.ts';

export const DATA_DIRECTORY = fileURLToPath(new URL('../../data', import.meta.url));

const CONTEXT_FILES = ['government', 'contracts', 'health', 'news', 'textbooks'].map(
  (name) => `contexts/${name}.txt`,
);
const FORMAL_DIRECTORY = 'formal';
const ENCYCLOPEDIA_FILE = 'parallel/wikipedia.tsv';
const ENCYCLOPEDIA_SENTENCE_COUNT = 30_000;
const MIN_ENCYCLOPEDIA_CHARACTERS = 100;
const HASH_LENGTH = 10;

export interface CorpusSentence {
  /** Labels refer to a sentence by this hash, so that the repository holds none of the corpora's text. */
  hash: string;
  text: string;
  /** Whether the sentence is from data/sentences. */
  isModelWritten: boolean;
  /** Whether the sentence is from formal/, whose words are dense enough to be worth encoding without a label. */
  isFormal: boolean;
}

export const hashSentence = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);

/** Returns the text of each `.txt` file in `directory` under data/, in name order. */
export const readDataFiles = (directory: string): string[] =>
  readdirSync(join(DATA_DIRECTORY, directory))
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => readFileSync(join(DATA_DIRECTORY, directory, name), 'utf8'));

/** Returns the distinct sentences that may be labelled and trained on, ordered by hash, which shuffles them. */
export function readTrainingSentences(corporaDirectory: string): CorpusSentence[] {
  const modelWritten = new Set(readDataFiles('sentences').flatMap((file) => file.match(/^[^#\n].*/gm) ?? []));
  const encyclopedia = readSources(corporaDirectory, ENCYCLOPEDIA_FILE)
    .filter((text) => text.length >= MIN_ENCYCLOPEDIA_CHARACTERS)
    .slice(0, ENCYCLOPEDIA_SENTENCE_COUNT);
  const formalFiles = readdirSync(join(corporaDirectory, FORMAL_DIRECTORY))
    .filter((name) => name.endsWith('.txt'))
    .map((name) => join(FORMAL_DIRECTORY, name));
  const formal = new Set(formalFiles.flatMap((file) => readSources(corporaDirectory, file)));
  const contexts = CONTEXT_FILES.flatMap((file) => readSources(corporaDirectory, file));
  const tuningHashes = new Set(
    readFileSync(join(DATA_DIRECTORY, 'obstacles/tuning.txt'), 'utf8').match(/^\w+/gm),
  );
  return [...new Set([...modelWritten, ...contexts, ...formal, ...encyclopedia])]
    .map((text) => ({
      hash: hashSentence(text),
      text,
      isModelWritten: modelWritten.has(text),
      isFormal: formal.has(text),
    }))
    .filter(({ hash }) => !tuningHashes.has(hash))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1));
}

/** Whether a sentence's labels are kept from the network, to calibrate it. One hash in 16 is. */
export const isHeldOut = (hash: string): boolean => hash.endsWith('0');
