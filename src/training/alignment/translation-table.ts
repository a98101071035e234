import type { ParallelCorpus } from '../corpus/corpus.ts';
import type { AlignmentMatrix } from './model1.ts';
import type { RaggedArray } from '../ragged-array.ts';
import type { WordPairs } from './word-pairs.ts';

/** `forward` generates each target word from a source word; `reverse` does the opposite. */
export type Direction = 'forward' | 'reverse';

/** Pseudo-count for a word translating to itself, since both sides are the same language. */
const IDENTITY_COUNT = 1;
/** Pseudo-count spread uniformly over the vocabulary, so that a rare word does not align to its whole sentence. */
const SMOOTHING_COUNT = 5;

/** A word pair's probability and count in one direction, then in the other: one cache miss fetches all four. */
const ENTRY_SIZE = 4;

/** Allocates the buffer that the tables of both directions share. */
export const allocateEntries = ({ sourceWords }: WordPairs): Float32Array =>
  new Float32Array(ENTRY_SIZE * sourceWords.length);

/** Word translation probabilities in one direction, and the expected counts from which EM re-estimates them. */
export class TranslationTable {
  /** Starts at this direction's first probability. */
  private readonly entries: Float32Array;
  private readonly nullProbabilities: Float32Array;
  private readonly nullCounts: Float32Array;
  private readonly conditioning: RaggedArray;
  readonly generated: RaggedArray;
  private readonly matrix: AlignmentMatrix;
  private readonly cellEntryOffsets: Uint32Array;

  constructor(
    private readonly corpus: ParallelCorpus,
    private readonly wordPairs: WordPairs,
    readonly direction: Direction,
    maxSentenceLength: number,
    sharedEntries: Float32Array,
  ) {
    const { source, target, vocabularySize } = corpus;
    [this.conditioning, this.generated] = direction === 'forward' ? [source, target] : [target, source];
    this.entries = sharedEntries.subarray(direction === 'forward' ? 0 : 2);
    this.nullProbabilities = new Float32Array(vocabularySize);
    this.nullCounts = new Float32Array(vocabularySize);
    this.matrix = { cells: new Float64Array((maxSentenceLength + 1) ** 2), rows: 0, columns: 0 };
    this.cellEntryOffsets = new Uint32Array(this.matrix.cells.length);
    this.update();
  }

  /** Returns the word translation probabilities of `pair`, valid until the next call. */
  load(pair: number): AlignmentMatrix {
    const { entries, matrix, conditioning, generated } = this;
    const { cells } = matrix;
    const { values: wordPairIds, starts } = this.wordPairs.matrices;
    const firstWord = generated.starts[pair];
    const rows = (matrix.rows = generated.starts[pair + 1] - firstWord);
    const columns = (matrix.columns = conditioning.starts[pair + 1] - conditioning.starts[pair] + 1);
    const rowStep = this.direction === 'forward' ? 1 : columns - 1;
    const columnStep = this.direction === 'forward' ? rows : 1;
    for (let row = 0, cell = 0; row < rows; row++) {
      cells[cell++] = this.nullProbabilities[generated.values[firstWord + row]];
      for (
        let column = 1, index = starts[pair] + row * rowStep;
        column < columns;
        column++, index += columnStep
      ) {
        cells[cell] = entries[(this.cellEntryOffsets[cell] = ENTRY_SIZE * wordPairIds[index])];
        cell++;
      }
    }
    return matrix;
  }

  /** Adds the link posteriors in the matrix of the last loaded `pair` to the expected counts. */
  accumulateCounts(pair: number): void {
    const { entries, cellEntryOffsets, generated } = this;
    const { cells, rows, columns } = this.matrix;
    for (let row = 0, base = 0; row < rows; row++, base += columns) {
      this.nullCounts[generated.values[generated.starts[pair] + row]] += cells[base];
      for (let cell = base + 1; cell < base + columns; cell++)
        entries[cellEntryOffsets[cell] + 1] += cells[cell];
    }
  }

  /** The M step: normalises counts into probabilities. */
  update(): void {
    const { entries, nullCounts } = this;
    const { sourceWords, targetWords } = this.wordPairs;
    const conditioningWords = this.direction === 'forward' ? sourceWords : targetWords;
    const pseudoCount = SMOOTHING_COUNT / this.corpus.vocabularySize;
    const totals = new Float64Array(this.corpus.vocabularySize).fill(SMOOTHING_COUNT);
    for (let pair = 0; pair < conditioningWords.length; pair++) {
      if (sourceWords[pair] === targetWords[pair]) entries[ENTRY_SIZE * pair + 1] += IDENTITY_COUNT;
      totals[conditioningWords[pair]] += entries[ENTRY_SIZE * pair + 1];
    }
    for (let pair = 0; pair < conditioningWords.length; pair++) {
      entries[ENTRY_SIZE * pair] =
        (entries[ENTRY_SIZE * pair + 1] + pseudoCount) / totals[conditioningWords[pair]];
      entries[ENTRY_SIZE * pair + 1] = 0;
    }
    const nullTotal = nullCounts.reduce((sum, count) => sum + count, SMOOTHING_COUNT);
    nullCounts.forEach((count, word) => (this.nullProbabilities[word] = (count + pseudoCount) / nullTotal));
    nullCounts.fill(0);
  }
}
