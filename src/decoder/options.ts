import { ensureCapacity } from '../models/pair-index.ts';
import { REORDERING_SCORE_COUNT } from '../models/phrase-table.ts';
import { REORDERING_FEATURES, SEARCH_FEATURES } from './features.ts';

/** The translation options of one token sequence. `reset` prepares it for another and reuses its arrays. */
export class OptionTable {
  /** The names of a derivation's features, and so the order of the weights. */
  readonly featureNames: readonly string[];
  /** How many features each option has. They come last in `featureNames`. */
  readonly featureCount: number;
  /** Whether options may be used out of source order. */
  readonly reorders: boolean;
  /** Whether a non-negative tag determines an option's words and features across sequences, so scores can be cached. */
  readonly hasStableTags: boolean;

  /** The number of source tokens. */
  length = 0;
  /** The number of options added. */
  size = 0;
  maxSpanLength = 1;
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  tags = new Int32Array(0);
  /** Option `i` has the `words` from `wordStarts[i]` to `wordStarts[i + 1]`. */
  wordStarts = new Int32Array(1);
  words = new Int32Array(0);
  features = new Float64Array(0);
  reordering = new Float64Array(0);

  /** For each token, the index of the next reordering wall (as in Moses), or `length`. */
  nextWalls = new Int32Array(0);

  constructor(optionFeatures: readonly string[], { reorders = false, hasStableTags = false } = {}) {
    this.featureNames = [...SEARCH_FEATURES, ...(reorders ? REORDERING_FEATURES : []), ...optionFeatures];
    this.featureCount = optionFeatures.length;
    this.reorders = reorders;
    this.hasStableTags = hasStableTags;
  }

  /** Starts a sequence of `length` tokens. `afterWall[i]` puts a reordering wall before token `i`. */
  reset(length: number, afterWall: readonly boolean[] = []): void {
    this.nextWalls = ensureCapacity(this.nextWalls, length + 1);
    for (let token = length, wall = length; token >= 0; token--) {
      this.nextWalls[token] = wall;
      if (token < afterWall.length && afterWall[token]) wall = token;
    }
    this.length = length;
    this.size = 0;
    this.maxSpanLength = 1;
  }

  /**
   * Adds an option that translates tokens [`start`, `end`) to `words`, which may be empty. Spans may be added in any
   * order. An out-of-vocabulary word needs an id beyond the vocabulary. `tag` is returned in derivation steps.
   */
  add(
    start: number,
    end: number,
    words: ArrayLike<number>,
    features: ArrayLike<number>,
    tag = 0,
    reordering?: ArrayLike<number>,
  ): void {
    if (start < 0 || end <= start || end > this.length) {
      throw new RangeError(`Option span out of range: start=${start}, end=${end}, tokenCount=${this.length}`);
    }
    const option = this.size++;
    if (this.size > this.starts.length) this.grow();
    this.starts[option] = start;
    this.ends[option] = end;
    this.tags[option] = tag;
    this.maxSpanLength = Math.max(this.maxSpanLength, end - start);

    const firstWord = this.wordStarts[option];
    this.wordStarts[option + 1] = firstWord + words.length;
    if (firstWord + words.length > this.words.length)
      this.words = ensureCapacity(this.words, firstWord + words.length);
    for (let index = 0; index < words.length; index++) this.words[firstWord + index] = words[index];
    for (let index = 0; index < this.featureCount; index++)
      this.features[option * this.featureCount + index] = features[index];
    for (let index = 0; this.reorders && index < REORDERING_SCORE_COUNT; index++) {
      this.reordering[option * REORDERING_SCORE_COUNT + index] = reordering ? reordering[index] : 0;
    }
  }

  private grow(): void {
    const capacity = this.size * 2;
    this.starts = ensureCapacity(this.starts, capacity);
    this.ends = ensureCapacity(this.ends, capacity);
    this.tags = ensureCapacity(this.tags, capacity);
    this.wordStarts = ensureCapacity(this.wordStarts, capacity + 1);
    this.features = ensureCapacity(this.features, capacity * this.featureCount);
    if (this.reorders) this.reordering = ensureCapacity(this.reordering, capacity * REORDERING_SCORE_COUNT);
  }
}
