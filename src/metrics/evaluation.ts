import { prepareBleu } from './bleu.ts';
import { computeWordDistance } from './edit-distance.ts';
import { tokenizeExample, type Example } from './examples.ts';
import { computeCorpusScore } from './metric.ts';
import { prepareNist } from './nist.ts';
import {
  computeReadingCounts,
  computeMeanSentenceLength,
  computeReadingGrade,
  sumCounts,
} from './readability.ts';
import { prepareSari, type Sari } from './sari.ts';
import { tokenize13a } from './tokens-13a.ts';

/** Proportions range from 0 to 1. */
export interface Evaluation extends Sari {
  sentences: number;
  bleu: number;
  nist: number;
  grade: number;
  sourceGrade: number;
  sentenceLength: number;
  sourceSentenceLength: number;
  editDistance: number;
  unedited: number;
  lengthKept: number;
}

/** Scores one output for each example. */
export function evaluateOutputs(examples: readonly Example[], outputs: readonly string[]): Evaluation {
  const tokenized = examples.map(tokenizeExample);
  const words = outputs.map(tokenize13a);
  const distances = tokenized.map(({ source }, index) => computeWordDistance(source, words[index]));
  const sourceCounts = sumCounts(examples.map(({ source }) => computeReadingCounts(source)));
  const outputCounts = sumCounts(outputs.map(computeReadingCounts));
  return {
    sentences: examples.length,
    ...computeCorpusScore(prepareSari(tokenized), words),
    bleu: computeCorpusScore(prepareBleu(tokenized), words),
    nist: computeCorpusScore(prepareNist(tokenized), words),
    grade: computeReadingGrade(outputCounts),
    sourceGrade: computeReadingGrade(sourceCounts),
    sentenceLength: computeMeanSentenceLength(outputCounts),
    sourceSentenceLength: computeMeanSentenceLength(sourceCounts),
    editDistance: distances.reduce((sum, distance) => sum + distance, 0) / examples.length,
    unedited: distances.filter((distance) => distance === 0).length / examples.length,
    lengthKept: outputCounts.words / (sourceCounts.words || 1),
  };
}
