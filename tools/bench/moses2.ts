import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { MOSES_INI } from '../../src/cli/training/moses-directory.ts';
import { escapeWord } from '../../src/training/formats/lines.ts';
import { computeSum } from './measure.ts';

export const LIST_SIZE = 10;
export const DISTORTION_LIMIT = 6;

export interface CubePruning {
  /** The pop limit and the stack size. */
  size: number;
  distortionLimit: number;
}

export const FASTEST: CubePruning = { size: 20, distortionLimit: 0 };

/** The search quality of one pass over the sentences. */
export interface SearchQuality {
  bestScores: number;
  fullLists: number;
}

/** One Moses2 process, kept running so that loading its model is never timed. */
export class Moses2 {
  private readonly child;
  private readonly lines;
  private readonly ended;
  private readonly listFile: string;
  private log = '';

  constructor(binary: string, tables: string, tempDirectory: string, { size, distortionLimit }: CubePruning) {
    this.listFile = join(tempDirectory, `n-best-${size}-${distortionLimit}`);
    const options = [
      ['-f', MOSES_INI, '-threads', 1, '-distortion-limit', distortionLimit],
      ['-search-algorithm', 1, '-cube-pruning-pop-limit', size, '-stack', size],
      ['-n-best-list', this.listFile, LIST_SIZE, 'distinct'],
    ];
    this.child = spawn(resolve(binary), options.flat().map(String), { cwd: tables });
    this.child.stderr.on('data', (chunk) => (this.log += chunk));
    // A process that stops early is reported by `decode`, with its log.
    this.child.stdin.on('error', () => undefined);
    this.ended = once(this.child, 'close').catch((error: Error) => (this.log += error.message));
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  /** Decodes `sentences`, and returns the CPU seconds used. */
  async decode(sentences: readonly string[][]): Promise<number> {
    const before = this.readCpuSeconds();
    this.child.stdin.write(sentences.map((words) => `${words.map(escapeWord).join(' ')}\n`).join(''));
    for (let remainingCount = sentences.length; remainingCount > 0; remainingCount--) {
      if (!(await this.lines.next()).done) continue;
      await this.ended;
      throw new Error(`Moses2 stopped early:\n${this.log.slice(-1000)}`);
    }
    return this.readCpuSeconds() - before;
  }

  /** Ends the process, and reads its lists for the first `count` sentences. */
  async finish(count: number): Promise<SearchQuality> {
    this.child.stdin.end();
    await this.ended;
    const lists = Array.from({ length: count }, (): number[] => []);
    for (const line of readFileSync(this.listFile, 'utf8').trimEnd().split('\n')) {
      const fields = line.split(' ||| ');
      lists[Number(fields[0])]?.push(Number(fields[3]));
    }
    return computeSearchQuality(lists);
  }

  /** Sums Linux's per-thread `schedstat` run times, converted from nanoseconds to seconds. */
  private readCpuSeconds(): number {
    if (this.child.pid === undefined) return 0;
    const threads = `/proc/${this.child.pid}/task`;
    const counts = readdirSync(threads).map((id) => readFileSync(join(threads, id, 'schedstat'), 'utf8'));
    return computeSum(counts.map(parseFloat)) / 1e9;
  }
}

/** `lists` has each sentence's scores, best first. */
export const computeSearchQuality = (lists: readonly number[][]): SearchQuality => ({
  bestScores: computeSum(lists.map(([best]) => best)),
  fullLists: lists.filter(({ length }) => length >= LIST_SIZE).length,
});
