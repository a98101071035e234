import { Worker } from 'node:worker_threads';
import type { SentenceInput, SentenceOutcome } from '../../engine/simplify-document.ts';
import type { SystemName } from '../../systems/registry.ts';
import type { Settings } from '../../systems/simplifier.ts';

export interface BatchRequest {
  system: SystemName;
  settings: Settings;
  inputs: readonly SentenceInput[];
}

function createThread(models?: string): Worker {
  const options = { workerData: { models } };
  // The built file is an entry point in rolldown.config.ts.
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('worker.js', import.meta.url), options);
  // In a clone the source runs through tsx, whose loader a thread does not inherit.
  const entry = JSON.stringify(new URL('worker.ts', import.meta.url));
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const script = `import(${loader}).then(({ register }) => register() && import(${entry}));`;
  return new Worker(script, { ...options, eval: true });
}

/** A thread with its own copy of the models. It processes batches in request order. */
export class SentenceWorker {
  private readonly thread: Worker;
  private readonly pendingCalls: {
    resolve(outcomes: SentenceOutcome[]): void;
    reject(error: Error): void;
  }[] = [];
  private error: Error | undefined;

  constructor(models?: string) {
    this.thread = createThread(models)
      .on('message', (outcomes) => this.pendingCalls.shift()?.resolve(outcomes))
      .on('error', (error) => this.rejectCalls(error))
      .on('exit', (code) => this.rejectCalls(new Error(`The thread exited: code=${code}`)));
  }

  runBatch(request: BatchRequest): Promise<SentenceOutcome[]> {
    if (this.error) return Promise.reject(this.error);
    this.thread.postMessage(request);
    return new Promise((resolve, reject) => this.pendingCalls.push({ resolve, reject }));
  }

  async terminate(): Promise<void> {
    await this.thread.terminate();
  }

  private rejectCalls(error: Error): void {
    this.error ??= error;
    for (const { reject } of this.pendingCalls.splice(0)) reject(this.error);
  }
}
