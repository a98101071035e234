import { ensureCapacity } from '../models/pair-index.ts';

/** The features of a token. Each value is a small integer or a hash, and 0 for an absent token. */
const COLUMN_NAMES = [
  'token',
  // From the spelling.
  'word',
  'shape',
  'prefix1',
  'prefix3',
  'suffix1',
  'suffix2',
  'suffix3',
  'suffix4',
  // From the word table.
  'parts',
  'mainPart',
  'cluster',
  'group',
  'casing',
  'voice',
  // From the tagger.
  'draft',
  'draftLead',
  'tag',
  'family',
  'rival',
  'doubt',
  'before',
  'after',
  'verbAhead',
  'joinAhead',
  'headAhead',
  'verbs',
  'commas',
  'enclosure',
  // From the labeller.
  'relation',
] as const;

export const COLUMN = Object.fromEntries(COLUMN_NAMES.map((name, index) => [name, index])) as Record<
  (typeof COLUMN_NAMES)[number],
  number
>;
export const COLUMN_COUNT = COLUMN_NAMES.length;
export const NO_ROW = 0;
/** Returns the row of the most probable reading of `token`. */
export const getFirstRow = (token: number): number => 1 + token;

/**
 * The integer features of a sentence, which each pipeline stage extends. Row 0 is all zeros, followed by one row per
 * token, then by rows for the tokens' second and third readings (the same word with another tag).
 */
export class TokenFeatureMatrix {
  static readonly MAX_READINGS = 3;
  length = 0;
  cells = new Int32Array(0);
  readingCounts = new Int32Array(0);

  /** Zeroes the matrix for `length` tokens. Rows of later readings are overwritten by copies, so they are skipped. */
  reset(length: number): void {
    this.length = length;
    this.cells = ensureCapacity(
      this.cells,
      (1 + length * TokenFeatureMatrix.MAX_READINGS) * COLUMN_COUNT,
    ).fill(0, 0, (1 + length) * COLUMN_COUNT);
    this.readingCounts = ensureCapacity(this.readingCounts, length).fill(0, 0, length);
  }

  getRow(token: number, reading = 0): number {
    return token >= 0 && token < this.length ? getFirstRow(token) + reading * this.length : NO_ROW;
  }

  getTokenIndex(row: number): number {
    return this.cells[row * COLUMN_COUNT + COLUMN.token];
  }

  get(row: number, column: number): number {
    return this.cells[row * COLUMN_COUNT + column];
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * COLUMN_COUNT + column] = value;
  }

  copyRow(from: number, to: number): void {
    this.cells.copyWithin(to * COLUMN_COUNT, from * COLUMN_COUNT, (from + 1) * COLUMN_COUNT);
  }
}

/** Maps `count` to a bucket: 0 to 4 unchanged, 5–7 to 5, 8–13 to 6, and larger values to 7. */
export const quantiseCount = (count: number): number =>
  count < 5 ? count : count < 8 ? 5 : count < 14 ? 6 : 7;
