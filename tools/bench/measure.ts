import { quantile } from 'd3-array';

export const computePercentile = (values: readonly number[], probability: number): number =>
  quantile(values, probability) ?? NaN;

const computeMedian = (values: readonly number[]): number => computePercentile(values, 0.5);

export const computeSum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Returns the CPU seconds that `work` takes, including the garbage collector's threads. */
export async function measureCpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Returns the wall-clock seconds that `work` takes. */
export async function measureWallSeconds(work: () => unknown): Promise<number> {
  const before = performance.now();
  await work();
  return (performance.now() - before) / 1000;
}

/** Runs once, and returns the measured seconds. */
export type Trial = () => Promise<number>;

/**
 * Returns each trial's median over `rounds` runs, after one warm-up. Trials are interleaved, so that system load
 * affects all equally.
 */
export async function runInterleaved(trials: readonly Trial[], rounds: number): Promise<number[]> {
  const times = trials.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, trial] of trials.entries()) times[index].push(await trial());
  }
  return times.map((all) => computeMedian(all.slice(1)));
}

const MAX_REPEATS = 5;
const TIME_BUDGET_SECONDS = 0.5;

/** Returns the median of up to `MAX_REPEATS` runs within `TIME_BUDGET_SECONDS`. `trial` runs at least once. */
export async function measureRepeatedly(trial: Trial): Promise<number> {
  const times: number[] = [];
  const deadline = performance.now() + 1000 * TIME_BUDGET_SECONDS;
  do times.push(await trial());
  while (times.length < MAX_REPEATS && performance.now() < deadline);
  return computeMedian(times);
}
