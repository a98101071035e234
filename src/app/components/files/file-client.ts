import type { Remote } from 'comlink';
import { withTimeout } from '../../../browser/cache/timeout.ts';
import { WorkerClient } from '../../../browser/worker-client.ts';
import type { FileWorkerApi } from './file-worker.ts';

const TIMEOUT_SECONDS = 120;
const TIMEOUT_MESSAGE = 'This file is taking too long. Split it into parts, or paste its text.';
const STARTUP_MESSAGE =
  'The part of Plainsay that handles files did not load. Check your connection and try again.';

/** Runs `operation` in a new worker, which keeps the page responsive and frees all its memory on termination. */
export async function callFileWorker<Result>(
  operation: (api: Remote<FileWorkerApi>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  const client = new WorkerClient<FileWorkerApi>(worker, {
    startupErrorMessage: STARTUP_MESSAGE,
    // A parser may never yield, and the timeout has the better message for a slow file.
    maxMissedPings: 2 * TIMEOUT_SECONDS,
  });
  try {
    return await withTimeout(client.call(operation), 1000 * TIMEOUT_SECONDS, TIMEOUT_MESSAGE);
  } finally {
    client.close();
  }
}
