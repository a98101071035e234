import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readWordNetFile } from './sources.ts';

const FORMAL_FILES = ['terms', 'medical', 'official', 'encyclopedia'].map((name) => `formal/${name}.txt`);
const PAIR_FILES = ['onestop', 'wikipedia', 'wikisplit', 'desse'].map((name) => `parallel/${name}.tsv`);

/** The first column of each line. */
export const readSources = (corpora: string, file: string): string[] =>
  readFileSync(join(corpora, file), 'utf8').match(/^[^\t\n]+/gm) ?? [];

const readDictionaryExamples = () =>
  ['verb', 'adj', 'adv', 'noun'].flatMap((part) =>
    [...readWordNetFile(`data.${part}`).matchAll(/"([^"\n]{15,})"/g)].map(([, example]) => example),
  );

/** Merges `lists` round-robin, so that a word's first matches come from several text types. */
function interleave(lists: string[][]): string[] {
  const maxLength = Math.max(...lists.map((list) => list.length));
  return Array.from({ length: maxLength }, (_, row) => lists.flatMap((list) => list[row] ?? [])).flat();
}

/** Returns the sentences for testing rules: formal prose, news and Wikipedia, and WordNet's examples. */
export function readRuleCorpus(corpora: string): {
  formal: string[];
  general: string[];
  dictionary: string[];
} {
  return {
    formal: interleave(FORMAL_FILES.map((file) => readSources(corpora, file))),
    general: [...new Set(PAIR_FILES.flatMap((file) => readSources(corpora, file)))],
    dictionary: readDictionaryExamples(),
  };
}

export const findLowerCaseWords = (sentence: string): string[] =>
  sentence.match(/(?<![\w-])[a-z]+(?:-[a-z]+)*/g) ?? [];
