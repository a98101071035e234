import { findSentences } from '../text/sentences.ts';
import { tokenize } from '../text/tokens.ts';
import { countSyllables } from './syllables.ts';

/** The counts are additive, so a caller can cache them per sentence and recount only changed sentences. */
export interface ReadingCounts {
  sentences: number;
  words: number;
  syllables: number;
}

export function sumCounts(parts: Iterable<ReadingCounts>): ReadingCounts {
  const total = { sentences: 0, words: 0, syllables: 0 };
  for (const { sentences, words, syllables } of parts) {
    total.sentences += sentences;
    total.words += words;
    total.syllables += syllables;
  }
  return total;
}

/** Counts a text that is known to be one sentence. */
export function computeSentenceCounts(sentence: string): ReadingCounts {
  const words: string[] = [];
  let wordEnd = -1;
  for (const { kind, text, start, end } of tokenize(sentence)) {
    if (kind === 'symbol' || kind === 'verbatim') continue;
    // A contraction such as "didn't" counts as one word.
    if (start === wordEnd) words[words.length - 1] += text;
    else words.push(text);
    wordEnd = end;
  }
  const syllables = words.reduce((sum, word) => sum + countSyllables(word), 0);
  return { sentences: Math.min(1, words.length), words: words.length, syllables };
}

/** Counts any text, such as one output that was split in two. Punctuation, links and code are not words. */
export const computeReadingCounts = (text: string): ReadingCounts =>
  sumCounts(findSentences(text).map(({ start, end }) => computeSentenceCounts(text.slice(start, end))));

/** In words; 0 when there are none. */
export const computeMeanSentenceLength = ({ words, sentences }: ReadingCounts): number =>
  words / (sentences || 1);

/** The Flesch-Kincaid grade: roughly the years of US schooling that a text needs. Never below 0. */
export function computeReadingGrade(counts: ReadingCounts): number {
  const syllablesPerWord = counts.syllables / (counts.words || 1);
  return Math.max(0, 0.39 * computeMeanSentenceLength(counts) + 11.8 * syllablesPerWord - 15.59);
}
