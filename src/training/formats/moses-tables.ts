import { PHRASE_SCORE_COUNT, REORDERING_SCORE_COUNT } from '../../models/phrase-table.ts';
import type { PhrasePair } from '../../models/tables.ts';
import {
  escapeWord,
  unescapeWord,
  splitFields,
  createFormatError,
  formatScore,
  enumerateLines,
} from './lines.ts';
import type { WordList } from './word-list.ts';

/** Moses scores a pair that the reordering table lacks as log 1. */
const NO_REORDERING = Array.from({ length: REORDERING_SCORE_COUNT }, () => 1);

function* parseRows(lines: Iterable<string>, format: string, scoreCount: number) {
  for (const [line, lineNumber] of enumerateLines(lines)) {
    const [source, target, rawValues = [], ...rest] = line.split('|||').map(splitFields);
    const scores = rawValues.map(Number);
    if (scores.length !== scoreCount || !scores.every((score) => score >= 0 && score < Infinity)) {
      throw createFormatError(
        format,
        lineNumber,
        `expected "source ||| target ||| " and ${scoreCount} probabilities`,
      );
    }
    // Moses's own extractor can write a pair of empty phrases, which matches nothing.
    if (source.length === 0) continue;
    yield { key: `${source.join(' ')} ||| ${target.join(' ')}`, source, target, scores, rest, lineNumber };
  }
}

/** Parses a Moses phrase table, with reordering scores from an `msd-bidirectional-fe` table. */
export function* readPhraseTable(
  lines: Iterable<string>,
  list: WordList,
  reorderingLines: Iterable<string> = [],
): Generator<PhrasePair> {
  const reorderings = new Map<string, number[]>();
  for (const { key, scores } of parseRows(reorderingLines, 'reordering table', REORDERING_SCORE_COUNT)) {
    reorderings.set(key, scores);
  }
  for (const { key, source, target, scores, rest, lineNumber } of parseRows(
    lines,
    'phrase table',
    PHRASE_SCORE_COUNT,
  )) {
    const [links = [], rawValues = []] = rest;
    const counts = rawValues.map(Number);
    if (!links.every((link) => /^\d+-\d+$/.test(link)) || !counts.every((count) => count >= 0)) {
      throw createFormatError('phrase table', lineNumber, 'expected links such as "0-1", then counts');
    }
    yield {
      source: source.map((word) => list.getId(unescapeWord(word))),
      target: target.map((word) => list.getId(unescapeWord(word))),
      scores,
      reordering: reorderings.get(key) ?? NO_REORDERING,
      alignment: links.flatMap((link) => link.split('-').map(Number)),
      counts: { target: counts[0] ?? 0, source: counts[1] ?? 0, pair: counts[2] ?? 0 },
    };
  }
}

function formatRow(
  { source, target }: PhrasePair,
  words: readonly string[],
  scores: readonly number[],
): string {
  const phrases = [source, target].map((phrase) => phrase.map((id) => escapeWord(words[id])).join(' '));
  return [...phrases, scores.map(formatScore).join(' ')].join(' ||| ');
}

export function* writePhraseTable(pairs: Iterable<PhrasePair>, words: readonly string[]): Generator<string> {
  for (const pair of pairs) {
    const { alignment, counts } = pair;
    const links = alignment.flatMap((position, index) =>
      index % 2 ? [] : `${position}-${alignment[index + 1]}`,
    );
    yield `${formatRow(pair, words, pair.scores)} ||| ${links.join(' ')} ||| ${counts.target} ${counts.source} ${counts.pair}`;
  }
}

export function* writeReorderingTable(
  pairs: Iterable<PhrasePair>,
  words: readonly string[],
): Generator<string> {
  for (const pair of pairs) yield formatRow(pair, words, pair.reordering);
}
