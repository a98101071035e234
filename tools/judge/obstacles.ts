import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Span } from '../../src/text/span.ts';
import { DATA_DIRECTORY, hashSentence } from '../context-model/corpus.ts';
import { readSources } from '../lexicon/corpus.ts';

/** The corpus directories that hold the sentences of each marked set. Thresholds are tuned on `tuning`, and sense levels on `training`. */
export const MARKED_SETS = {
  judge: ['judge'],
  tuning: ['formal', 'contexts'],
  training: ['formal', 'contexts'],
};

export interface MarkedSentence {
  text: string;
  fileName: string;
  needsSplit: boolean;
  /** Character spans. A technical term should stay and be explained. */
  hardSpans: (Span & { isTechnical: boolean })[];
}

/** Reads data/obstacles/`setName`.txt. A line is a sentence's hash, `S` or `-`, and spans such as `4-12` or `T20-31`. */
export function readMarkedSentences(
  setName: keyof typeof MARKED_SETS,
  corporaDirectory: string,
): MarkedSentence[] {
  const sentencesByHash = new Map(
    MARKED_SETS[setName]
      .flatMap((directory) =>
        readdirSync(join(corporaDirectory, directory)).map((name) => join(directory, name)),
      )
      .filter((path) => path.endsWith('.txt'))
      .flatMap((path) =>
        readSources(corporaDirectory, path).map((text) => ({ text, fileName: basename(path, '.txt') })),
      )
      .map((sentence) => [hashSentence(sentence.text), sentence]),
  );
  const lines =
    readFileSync(join(DATA_DIRECTORY, 'obstacles', `${setName}.txt`), 'utf8').match(/^[^#\n].*/gm) ?? [];
  return lines.map((line) => {
    const [hash, splitMark, ...spans] = line.split(' ');
    const sentence = sentencesByHash.get(hash);
    if (!sentence) throw new Error(`Marked sentence not found in the corpora: hash=${hash}, set=${setName}`);
    const hardSpans = spans.map((span) => {
      const [start, end] = span.replace('T', '').split('-').map(Number);
      return { start, end, isTechnical: span.startsWith('T') };
    });
    return { ...sentence, needsSplit: splitMark === 'S', hardSpans };
  });
}
