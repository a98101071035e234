import { readFileSync } from 'node:fs';
import { MAX_CHARACTERS } from '../../src/documents/limits.ts';
import { sharedPath } from '../../src/testing/shared.ts';

export const readRows = (corpus: string): string[] =>
  readFileSync(sharedPath(`corpora/${corpus}`), 'utf8')
    .trimEnd()
    .split('\n');

const readSources = (corpus: string) => readRows(corpus).map((row) => row.split('\t')[0]);

/** Returns the sentences used to measure sentences per second. */
export const readTestSentences = (): string[] => readSources('eval/asset.test.tsv');

export const readTestDocument = (): string => readTestSentences().join('\n\n');

const SENTENCES_PER_PARAGRAPH = 4;

/** Paragraphs of long Wikipedia sentences, none repeated, so that no result can be reused. */
export function buildDocument({ words = Infinity, characters = Infinity }): string {
  let text = '';
  let wordCount = 0;
  for (const [index, sentence] of [...new Set(readSources('parallel/wikisplit.tsv'))].entries()) {
    const addition = (index === 0 ? '' : index % SENTENCES_PER_PARAGRAPH === 0 ? '\n\n' : ' ') + sentence;
    if (wordCount >= words || text.length + addition.length > characters) break;
    text += addition;
    wordCount += sentence.split(' ').length;
  }
  return text;
}

export const LONG_DOCUMENT = { words: 50_000 };

/** The four sizes at which every feature is timed. */
export const buildSizedDocuments = (): { label: string; text: string }[] => [
  { label: 'One sentence', text: buildDocument({ words: 1 }) },
  { label: '200 words', text: buildDocument({ words: 200 }) },
  { label: '50,000 words', text: buildDocument(LONG_DOCUMENT) },
  { label: 'The limit', text: buildDocument({ characters: MAX_CHARACTERS }) },
];
