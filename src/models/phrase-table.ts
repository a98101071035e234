import {
  binarySearch,
  nestColumns,
  getRunStart,
  getScore,
  type UnsignedArray,
  type PackedRuns,
  type QuantisedScores,
} from './columns.ts';
import { ModelError, openContainer, type Bytes, type NumberArray } from './container.ts';
import type { LanguageModel } from './language-model.ts';

export const PHRASE_KIND = 'phrases';
export const PHRASE_SCORE_COUNT = 4;
export const REORDERING_SCORE_COUNT = 6;

/** In a shape, a target word that is not in the source. Any other value is one plus the position it repeats. */
export const NEW_WORD = 0;

export type PackedPhraseTable = {
  /** The source phrases as a trie, breadth first from the root: each node's last word, children and pairs. */
  words: UnsignedArray;
  children: PackedRuns;
  pairs: PackedRuns;
  /** Most targets nearly repeat their source, so a pair stores only a shared shape and its new words. */
  shapeIds: UnsignedArray;
  newWords: UnsignedArray;
  newWordRuns: PackedRuns;
  /** Each shape is the target's length, a value for each target word, then the alignment. */
  shapes: UnsignedArray;
  shapeStarts: UnsignedArray;
  /** Natural logarithms, here and in `reorderings`. */
  scores: QuantisedScores[];
  counts: UnsignedArray;
  /** Rows of six scores, shared between pairs. */
  reorderingIds: UnsignedArray;
  reorderings: QuantisedScores;
};

export interface PhraseMetadata {
  languageChecksum: number;
  weights: readonly number[];
  /** Words that the vocabulary capitalises, but that are written in lower case outside names. */
  commonWords?: readonly string[];
  /** The reranker ignores candidates whose score is more than this below the best. Absent for no limit. */
  rerankMargin?: number;
}

/** The node of the empty source phrase. */
export const EMPTY_PHRASE = 0;

const CACHE_LINES = 1 << 15;

/** Phrase pairs, their reordering scores and the tuned weights, read in place from `pbmt-r.bin`. */
export class PhraseTable {
  readonly weights: readonly number[];
  readonly commonWords: ReadonlySet<string>;
  readonly rerankMargin: number;
  /** The number of phrase pairs. */
  readonly size: number;
  private readonly packed: PackedPhraseTable;
  /** A direct-mapped cache of dequantised scores: `pair + 1` for each line, and that pair's ten scores. */
  private readonly cachedPairs = new Int32Array(CACHE_LINES);
  private readonly cachedScores = new Float32Array(
    CACHE_LINES * (PHRASE_SCORE_COUNT + REORDERING_SCORE_COUNT),
  );

  constructor(container: Bytes, language: LanguageModel) {
    const { facts, arrays } = openContainer<PhraseMetadata, Record<string, NumberArray>>(
      container,
      PHRASE_KIND,
    );
    if (facts.languageChecksum !== language.checksum) {
      throw new ModelError(
        'This phrase table belongs to another language model. Use two files that were trained together.',
      );
    }
    this.weights = facts.weights;
    this.commonWords = new Set(facts.commonWords);
    this.rerankMargin = facts.rerankMargin ?? Infinity;
    this.packed = nestColumns(arrays);
    this.size = this.packed.counts.length;
  }

  /** Returns the trie node of `phrase` followed by `word`, or -1 if no source phrase has that prefix. */
  extend(phrase: number, word: number): number {
    const { words, children } = this.packed;
    const first = getRunStart(children, phrase);
    const childIndex = binarySearch(words, first, first + children.sizes[phrase], word);
    return childIndex < 0 ? -1 : childIndex + 1;
  }

  /** The words that extend a source phrase. */
  getNextWords(phrase: number): UnsignedArray {
    const { words, children } = this.packed;
    const first = getRunStart(children, phrase);
    return words.subarray(first, first + children.sizes[phrase]);
  }

  /** Returns the index of the first pair of `phrase`. Its pairs are contiguous, in descending probability. */
  getFirstPair(phrase: number): number {
    return getRunStart(this.packed.pairs, phrase);
  }

  getPairCount(phrase: number): number {
    return this.packed.pairs.sizes[phrase];
  }

  /** Writes the target words of `pair`, whose source begins at `sentence[start]`, to `target`. Returns their count. */
  readTarget(pair: number, sentence: ArrayLike<number>, start: number, target: Int32Array): number {
    const { shapeIds, shapes, shapeStarts, newWords, newWordRuns } = this.packed;
    const shape = shapeStarts[shapeIds[pair]];
    const length = shapes[shape];
    let newWord = newWordRuns.sizes[pair] > 0 ? getRunStart(newWordRuns, pair) : 0;
    for (let index = 0; index < length; index++) {
      const value = shapes[shape + 1 + index];
      target[index] = value === NEW_WORD ? newWords[newWord++] : sentence[start + value - 1];
    }
    return length;
  }

  /** The natural logarithm of one of the four scores, in the order of `PhrasePair.scores`. */
  getScore(pair: number, index: number): number {
    return getScore(this.packed.scores[index], pair);
  }

  /** The natural logarithm of one of the six scores, in the order of `PhrasePair.reordering`. */
  getReorderingScore(pair: number, index: number): number {
    return getScore(
      this.packed.reorderings,
      this.packed.reorderingIds[pair] * REORDERING_SCORE_COUNT + index,
    );
  }

  /** Writes the four scores of `pair` to `scores`, and its six reordering scores to `reordering`. */
  readScores(pair: number, scores: Float64Array, reordering: Float64Array): void {
    const { cachedPairs, cachedScores } = this;
    const line = pair & (CACHE_LINES - 1);
    const scoreStart = line * (PHRASE_SCORE_COUNT + REORDERING_SCORE_COUNT);
    const reorderingStart = scoreStart + PHRASE_SCORE_COUNT;
    if (cachedPairs[line] !== pair + 1) {
      cachedPairs[line] = pair + 1;
      for (let index = 0; index < PHRASE_SCORE_COUNT; index++)
        cachedScores[scoreStart + index] = this.getScore(pair, index);
      for (let index = 0; index < REORDERING_SCORE_COUNT; index++)
        cachedScores[reorderingStart + index] = this.getReorderingScore(pair, index);
    }
    for (let index = 0; index < PHRASE_SCORE_COUNT; index++) scores[index] = cachedScores[scoreStart + index];
    for (let index = 0; index < REORDERING_SCORE_COUNT; index++)
      reordering[index] = cachedScores[reorderingStart + index];
  }

  /** Returns the frequency of `pair` in the training data. */
  getTrainingCount(pair: number): number {
    return this.packed.counts[pair];
  }

  /** Returns the alignment links of `pair` as a flat array of (source, target) positions. */
  getAlignment(pair: number): number[] {
    const { shapeIds, shapes, shapeStarts } = this.packed;
    const shape = shapeStarts[shapeIds[pair]];
    return [...shapes.subarray(shape + 1 + shapes[shape], shapeStarts[shapeIds[pair] + 1])];
  }
}

/** The capacity that `readTarget` requires of its `target` buffer. */
export const MAX_TARGET_WORDS = 255;
