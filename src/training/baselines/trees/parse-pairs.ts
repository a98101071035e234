import type { Parser } from '../../../syntax/parser.ts';
import type { ParsedWords } from '../../../systems/baselines/trees/phrases.ts';
import { tokenize } from '../../../text/tokens.ts';
import { alignCorpus } from '../../alignment/align.ts';
import { encodeCorpus } from '../../corpus/corpus.ts';
import { filterPairs } from '../../corpus/filter.ts';
import type { SentencePair } from '../../corpus/pairs.ts';
import { createPartProgress, NOOP_PROGRESS, type Progress } from '../../progress.ts';
import { getRow } from '../../ragged-array.ts';
import { findRewrites } from './sentence-pairs.ts';

/** A sentence and its one or two simpler ones, parsed and aligned. */
export interface ParsedPair {
  source: ParsedWords;
  targets: ParsedWords[];
  /** Interleaved source and target positions. Target positions index the concatenation of `targets`. */
  links: ArrayLike<number>;
}

/** Filters, aligns and parses `pairs` into the training data of both tree-based systems. */
export function parseAndAlign(
  pairs: readonly SentencePair[],
  parser: Parser,
  progress: Progress = NOOP_PROGRESS,
): { parsed: ParsedPair[]; oftenLowerCase: Set<string> } {
  const rewrites = findRewrites(pairs);
  const corpus = encodeCorpus(rewrites.map(({ complex, simple }) => ({ complex, simple: simple.join(' ') })));
  const filtered = filterPairs(corpus.pairs);
  if (filtered.rows.length === 0)
    throw new Error(
      'No pair is usable. Each should be a sentence and a simpler version that differs from it.',
    );
  const { symmetric } = alignCorpus(filtered.pairs, {}, createPartProgress(progress, 0, 2));

  // Intern the words, since every pair stays in memory.
  const internedWords = new Map(corpus.words.map((word) => [word, word]));
  const parse = (sentence: string): ParsedWords => {
    const tokens = tokenize(sentence);
    const { tags, heads, relations } = parser.parse(tokens);
    return { keys: tokens.map(({ key }) => internedWords.get(key) ?? key), tags, heads, relations };
  };
  const parsed = filtered.rows.flatMap((row, pair) => {
    if (pair % 1024 === 0) createPartProgress(progress, 1, 2)(pair / filtered.rows.length);
    const targets = rewrites[row].simple.map(parse);
    // Concatenation can change the tokenisation, which would invalidate the links.
    const length = targets.reduce((sum, { keys }) => sum + keys.length, 0);
    if (length !== getRow(filtered.pairs.target, pair).length) return [];
    return [{ source: parse(rewrites[row].complex), targets, links: getRow(symmetric, pair) }];
  });
  return { parsed, oftenLowerCase: corpus.oftenLowerCase };
}
