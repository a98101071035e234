import { SENTENCE_END, SENTENCE_START, UNKNOWN_WORD, type NgramTable } from '../../models/tables.ts';
import { countNgrams, estimateKneserNey, toNgramTables } from './kneser-ney.ts';
import { createPartProgress, NOOP_PROGRESS, type Progress } from '../progress.ts';
import { selectNgrams } from './prune-ngrams.ts';
import { getRowCount, RaggedArrayBuilder, type RaggedArray } from '../ragged-array.ts';

interface LanguageModelOptions {
  /** Words with this id or a higher one are mapped to the unknown word. */
  vocabularySize: number;
  order: number;
  /** The maximum number of n-grams of two or more words. */
  maxNgrams: number;
}

function addSentenceBoundaries(texts: readonly RaggedArray[], vocabularySize: number) {
  const marked = new RaggedArrayBuilder();
  const unknownWords = new Set<number>();
  for (const text of texts) {
    for (let row = 0; row < getRowCount(text); row++) {
      marked.push(SENTENCE_START);
      for (let position = text.starts[row]; position < text.starts[row + 1]; position++) {
        const word = text.values[position];
        if (word >= vocabularySize) unknownWords.add(word);
        marked.push(word < vocabularySize ? word : UNKNOWN_WORD);
      }
      marked.push(SENTENCE_END);
      marked.endRow();
    }
  }
  return { sentences: marked.finish(), unknownWordCount: unknownWords.size };
}

/** Divides the unknown word's probability among `count` word types. Otherwise it would outscore most known words. */
function normaliseUnknownProbability(tables: readonly NgramTable[], count: number): void {
  tables.forEach(({ words, log10Probabilities }, level) => {
    for (let row = 0; row < log10Probabilities.length; row++) {
      if (words[row * (level + 1) + level] === UNKNOWN_WORD) log10Probabilities[row] -= Math.log10(count);
    }
  });
}

/** Counts, smooths and prunes an n-gram model of the sentences in `texts`. */
export function trainLanguageModel(
  texts: readonly RaggedArray[],
  { vocabularySize, order, maxNgrams }: LanguageModelOptions,
  progress: Progress = NOOP_PROGRESS,
): NgramTable[] {
  const { sentences, unknownWordCount } = addSentenceBoundaries(texts, vocabularySize);
  const levels = countNgrams(sentences, vocabularySize, order, createPartProgress(progress, 0, 2));
  const size = levels.slice(1).reduce((sum, { counts }) => sum + counts.length, 0);
  const kept = size > maxNgrams ? selectNgrams(levels, estimateKneserNey(levels), maxNgrams) : undefined;
  progress(0.8);
  const tables = toNgramTables(levels, estimateKneserNey(levels, kept), kept);
  if (unknownWordCount > 0) normaliseUnknownProbability(tables, unknownWordCount);
  progress(1);
  return tables;
}
