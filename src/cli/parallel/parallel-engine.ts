import { availableParallelism, totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { range } from 'd3-array';
import { LocalEngine } from '../../engine/local-engine.ts';
import type { SentenceOutcome, SentenceRunner } from '../../engine/simplify-document.ts';
import { createFileModelSource } from '../../node/model-files.ts';
import type { SystemName } from '../../systems/registry.ts';
import type { Settings } from '../../systems/simplifier.ts';
import { SentenceWorker } from './sentence-worker.ts';

const BATCH_SENTENCES = 8;
/** The calling thread dispatches only between its own batches, so each worker needs some queued. */
const QUEUED_BATCHES_PER_WORKER = 3;
/** Less work than this, on one thread, does not repay a worker's startup. */
const MIN_PARALLEL_WORK_MS = 4000;
/** The first batches run before the JIT compiler has warmed up, so they overestimate the rest. */
const MIN_SAMPLE_MS = 400;
/** About twice a thread's peak, which leaves half of the memory to other processes. */
const MEMORY_BYTES_PER_THREAD = 800e6;

export interface ParallelEngineOptions {
  /** The path of a model directory or `.plainsay` file. Default: the shipped models. */
  models?: string;
  /** The maximum thread count, including the calling thread. Default: one per core, as memory allows. */
  threadCount?: number;
  /** Receives the completed fraction of the sentences of the current `simplify` call. */
  onProgress?(fraction: number): void;
  onWarning?(message: string): void;
}

function getDefaultThreadCount(): number {
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(availableParallelism(), Math.ceil(memoryBytes / MEMORY_BYTES_PER_THREAD));
}

/**
 * A `LocalEngine` whose `simplify` shares sentences with worker threads once the input proves long. A sentence's
 * result depends only on its arguments, so the output is the same for any thread count. Call `dispose` to end the threads.
 */
export class ParallelEngine extends LocalEngine {
  private workers: SentenceWorker[] | undefined;
  private readonly readyWorkers = new Set<SentenceWorker>();
  /** The work done on the calling thread, over all calls. */
  private readonly localWork = { durationMs: 0, batchCount: 0 };

  constructor(private readonly options: ParallelEngineOptions = {}) {
    super(createFileModelSource(options.models));
  }

  /** Starts the workers, unless they have been started. Resolves when each has loaded its models or failed. */
  async startWorkers(system: SystemName, settings: Settings): Promise<void> {
    if (this.workers) return;
    const { models, threadCount = getDefaultThreadCount() } = this.options;
    this.workers = range(threadCount - 1).map(() => new SentenceWorker(models));
    const loadModels = (worker: SentenceWorker) =>
      worker.runBatch({ system, settings, inputs: [] }).then(
        () => this.readyWorkers.add(worker),
        (error: Error) => this.reportFailure(error),
      );
    await Promise.all(this.workers.map(loadModels));
  }

  override async createSentenceRunner(system: SystemName, settings: Settings): Promise<SentenceRunner> {
    const runLocally = await super.createSentenceRunner(system, settings);
    return async (inputs) => {
      const getBatch = (index: number) =>
        inputs.slice(index * BATCH_SENTENCES, (index + 1) * BATCH_SENTENCES);
      const batchCount = Math.ceil(inputs.length / BATCH_SENTENCES);
      const pendingIndexes = range(batchCount).reverse();
      const outcomes: SentenceOutcome[][] = [];
      const consumers = new Map<SentenceWorker, Promise<unknown>>();
      let completedCount = 0;

      const consumeBatches = async (runBatch: SentenceRunner) => {
        for (let index; (index = pendingIndexes.pop()) !== undefined;) {
          outcomes[index] = await runBatch(getBatch(index));
          this.options.onProgress?.(++completedCount / batchCount);
        }
      };
      const attachWorker = (worker: SentenceWorker) => {
        const runRemotely: SentenceRunner = (batch) =>
          worker.runBatch({ system, settings, inputs: batch }).catch((error: Error) => {
            if (this.readyWorkers.delete(worker)) this.reportFailure(error);
            return runLocally(batch);
          });
        const queueLength = Math.min(
          QUEUED_BATCHES_PER_WORKER,
          Math.ceil(batchCount / (this.readyWorkers.size + 1)),
        );
        consumers.set(worker, Promise.all(range(queueLength).map(() => consumeBatches(runRemotely))));
      };

      await consumeBatches(async (batch) => {
        for (const worker of this.readyWorkers) if (!consumers.has(worker)) attachWorker(worker);
        const startTime = performance.now();
        const batchOutcomes = await runLocally(batch);
        this.localWork.durationMs += performance.now() - startTime;
        this.localWork.batchCount++;
        if (this.isWorkLong(pendingIndexes.length)) void this.startWorkers(system, settings);
        // Workers' messages are delivered only between tasks.
        if (this.workers?.length) await setImmediate();
        return batchOutcomes;
      });
      await Promise.all(consumers.values());
      return outcomes.flat();
    };
  }

  override async dispose(): Promise<void> {
    const { workers = [] } = this;
    this.workers = undefined;
    this.readyWorkers.clear();
    await Promise.all([super.dispose(), ...workers.map((worker) => worker.terminate())]);
  }

  /** Work that is done counts too, since the length of a stream or of later files is unknown. */
  private isWorkLong(pendingBatchCount: number): boolean {
    const { durationMs, batchCount } = this.localWork;
    return (
      durationMs > MIN_SAMPLE_MS && durationMs * (1 + pendingBatchCount / batchCount) > MIN_PARALLEL_WORK_MS
    );
  }

  private reportFailure({ message }: Error): void {
    if (this.workers)
      this.options.onWarning?.(`A worker thread failed, so the others take its sentences: ${message}`);
  }
}
