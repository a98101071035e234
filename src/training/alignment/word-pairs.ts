import type { ParallelCorpus } from '../corpus/corpus.ts';
import {
  groupPositions,
  GrowableArray,
  getRowCount,
  computeRowIndices,
  type RaggedArray,
} from '../ragged-array.ts';

/** Every source and target word that co-occur in a sentence pair, with one id for both directions. */
export interface WordPairs {
  sourceWords: Uint32Array;
  targetWords: Uint32Array;
  /** One matrix of word pair ids per sentence pair, indexed by source position and target position. */
  matrices: RaggedArray;
}

const MAX_CELLS = 2 ** 30;

/** Assigns word pair ids one source word at a time, so that an array replaces a hash table. */
export function indexWordPairs({ source, target, vocabularySize }: ParallelCorpus): WordPairs {
  const starts = new Uint32Array(source.starts.length);
  for (let row = 0; row < getRowCount(source); row++) {
    const cells =
      (source.starts[row + 1] - source.starts[row]) * (target.starts[row + 1] - target.starts[row]);
    if (starts[row] + cells > MAX_CELLS) {
      throw new RangeError(`There are too many pairs to align at once. Use the first ${row} at most.`);
    }
    starts[row + 1] = starts[row] + cells;
  }
  const values = new Uint32Array(starts[getRowCount(source)]);
  const [sourceWords, targetWords] = [new GrowableArray(), new GrowableArray()];
  const occurrences = groupPositions(source.values, vocabularySize);
  const rowIndices = computeRowIndices(source);
  const latestPair = new Int32Array(vocabularySize).fill(-1);
  for (let word = 0; word < vocabularySize; word++) {
    const firstPair = sourceWords.length;
    for (let index = occurrences.starts[word]; index < occurrences.starts[word + 1]; index++) {
      const position = occurrences.values[index];
      const row = rowIndices[position];
      const [start, end] = [target.starts[row], target.starts[row + 1]];
      let cell = starts[row] + (position - source.starts[row]) * (end - start);
      for (let targetPosition = start; targetPosition < end; targetPosition++) {
        const targetWord = target.values[targetPosition];
        if (latestPair[targetWord] < firstPair) {
          latestPair[targetWord] = sourceWords.length;
          sourceWords.push(word);
          targetWords.push(targetWord);
        }
        values[cell++] = latestPair[targetWord];
      }
    }
  }
  return {
    sourceWords: sourceWords.finish(),
    targetWords: targetWords.finish(),
    matrices: { values, starts },
  };
}
