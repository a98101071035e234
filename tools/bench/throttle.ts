import { Worker } from 'node:worker_threads';

const RUN_MS = 0.5;

/** Runs in a worker thread, because `Atomics.wait` has finer resolution than a timer. */
const DUTY_CYCLE = `
  const { id, runMs, pauseMs, stopped } = require('node:worker_threads').workerData;
  while (Atomics.wait(stopped, 0, 0, runMs) === 'timed-out') {
    process.kill(id, 'SIGSTOP');
    Atomics.wait(stopped, 0, 0, pauseMs);
    process.kill(id, 'SIGCONT');
  }`;

/**
 * Runs `work` while process `id` is limited to a duty cycle of 1 / `factor`. Chromium's own CPU throttling would
 * slow only the main thread, not the workers.
 */
export async function runThrottled<Result>(
  id: number,
  factor: number,
  work: () => Promise<Result>,
): Promise<Result> {
  if (factor === 1) return work();
  const stopped = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { id, runMs: RUN_MS, pauseMs: RUN_MS * (factor - 1), stopped };
  const thread = new Worker(DUTY_CYCLE, { eval: true, workerData, execArgv: [] });
  const ended = new Promise((resolve) => thread.on('exit', resolve));
  try {
    return await work();
  } finally {
    Atomics.store(stopped, 0, 1);
    await ended;
  }
}
