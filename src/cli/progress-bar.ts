import { sum } from 'd3-array';
import { formatProgress } from './training/progress-display.ts';

/** A job that ends sooner shows no bar. */
const INITIAL_DELAY_MS = 1000;
const UPDATE_INTERVAL_MS = 200;
const BAR_COLUMNS = 24;
const CLEAR_LINE = '\r\x1b[K';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

/** Shows the fraction of the input that is done, if `stream` is a terminal. Input is processed in consecutive parts. */
export class ProgressBar {
  private readonly totalBytes: number;
  private startTime: number | undefined;
  private nextUpdateTime = 0;
  private completedBytes = 0;
  private partBytes = 0;
  private isVisible = false;

  /** A size of `Infinity` in `inputSizes` is unknown, so a byte count replaces the bar. */
  constructor(
    inputSizes: readonly number[],
    private readonly stream: Terminal = process.stderr,
  ) {
    this.totalBytes = sum(inputSizes);
  }

  startPart(byteCount: number): void {
    this.completedBytes += this.partBytes;
    this.partBytes = byteCount;
    this.startTime ??= Date.now();
    // Time spent waiting for a pipe or for typed input does not count towards the initial delay.
    const isFirstPart = this.completedBytes === 0;
    if (isFirstPart || (this.totalBytes === Infinity && Date.now() > this.nextUpdateTime + INITIAL_DELAY_MS))
      this.nextUpdateTime = Date.now() + INITIAL_DELAY_MS;
  }

  /** `partFraction` is the completed fraction of the current part, from 0 to 1. */
  update(partFraction: number): void {
    const now = Date.now();
    if (!this.stream.isTTY || now < this.nextUpdateTime) return;
    this.nextUpdateTime = now + UPDATE_INTERVAL_MS;
    const byteCount = this.completedBytes + partFraction * this.partBytes;
    const fraction = Math.min(byteCount / this.totalBytes, 1);
    const bar = '#'.repeat(Math.round(fraction * BAR_COLUMNS)).padEnd(BAR_COLUMNS, '-');
    const line =
      this.totalBytes === Infinity
        ? `Simplified ${Math.round(byteCount / 1000)} kB`
        : `[${bar}] ${formatProgress('simplified', fraction, now - (this.startTime ?? now))}`;
    // A wrapped line could not be erased.
    this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || Infinity) - 1));
    this.isVisible = true;
  }

  clear(): void {
    if (this.isVisible) this.stream.write(CLEAR_LINE);
    this.isVisible = false;
  }

  /** Prints a line that later updates do not overwrite. */
  printLine(text: string): void {
    this.clear();
    this.stream.write(`${text}\n`);
  }
}
