import type { ParsedWords } from '../systems/baselines/trees/phrases.ts';

/** Reads a parse written as `word/TAG/head/relation` for each token. Heads count from 1, and the root has 0. */
export function parsedWords(written: string): ParsedWords {
  const tokens = written.split(/\s+/).map((token) => token.split('/'));
  return {
    keys: tokens.map(([word]) => word.toLowerCase()),
    tags: tokens.map(([, tag]) => tag),
    heads: tokens.map(([, , head]) => Number(head) - 1),
    relations: tokens.map(([, , , relation]) => relation),
  };
}
