import type { OptionTable } from './options.ts';

/** Consecutive tags get consecutive lines, so the options of one span share CPU cache lines. */
const LINE_COUNT = 1 << 15;
/** Each line holds `tag + 1`, the score, the estimate and the optimistic score. */
const LINE_SIZE = 4;
export const [SCORE, ESTIMATE, OPTIMISTIC_SCORE] = [1, 2, 3];

/** A direct-mapped cache of the context-free scores of options, by tag. A few frequent phrases supply most options. */
export class OptionScoreCache {
  /** Until a table with `hasStableTags` is used, only the first line exists. */
  lines = new Float64Array(LINE_SIZE);
  private options: OptionTable | undefined;
  private weights: number[] = [];

  /** Empties the cache if it was filled for other `options` or `weights`. */
  prepare(options: OptionTable, weights: ArrayLike<number>): void {
    if (options === this.options && this.weights.every((weight, index) => weight === weights[index])) return;
    this.options = options;
    this.weights = Array.from(weights);
    this.lines = new Float64Array(LINE_SIZE * (options.hasStableTags ? LINE_COUNT + 1 : 1));
  }

  /** Returns the offset of the line of `tag`. The first line is a scratch line, for tags that cannot be cached. */
  getLine(tag: number): number {
    return tag < 0 || this.lines.length === LINE_SIZE ? 0 : ((tag & (LINE_COUNT - 1)) + 1) * LINE_SIZE;
  }

  /** Returns whether `line` already holds the scores of `tag`. If not, the caller must write them. */
  claimLine(line: number, tag: number): boolean {
    if (line > 0 && this.lines[line] === tag + 1) return true;
    this.lines[line] = tag + 1;
    return false;
  }
}
