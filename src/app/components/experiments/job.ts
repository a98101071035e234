import type { Remote } from 'comlink';
import { create } from 'zustand';
import type { ExperimentsWorker } from '../../../../workers/experiments.ts';
import type { OnProgress } from '../../../experiments/corpus.ts';
import { useUserModel } from '../../stores/user-model.ts';
import { WorkerClient, BLOCKING_MAX_MISSED_PINGS } from '../../../browser/worker-client.ts';
import { onClearEverything } from '../../storage/clearing.ts';

const STARTUP_ERROR_MESSAGE = 'The systems could not be run. Check your connection and try again.';

interface JobState<Result> {
  progress?: { stage: string; fraction: number };
  problem?: string;
  /** The result of the last completed run. */
  result?: Result;
}

type Task<Result> = (worker: Remote<ExperimentsWorker>, onProgress: OnProgress) => Promise<Result>;

function startWorker() {
  const thread = new Worker(new URL('../../../../workers/experiments.ts', import.meta.url), {
    type: 'module',
  });
  const connection = new WorkerClient<ExperimentsWorker>(thread, {
    startupErrorMessage: STARTUP_ERROR_MESSAGE,
    maxMissedPings: BLOCKING_MAX_MISSED_PINGS,
  });
  return { connection, userModel: useUserModel.getState().model };
}

/** The worker of the last completed run, reused because its models are already loaded. */
let idleWorker: ReturnType<typeof startWorker> | undefined;

/** A long-running task in a dedicated worker. It continues across navigation; `stop` terminates the worker. */
export class Job<Result> {
  readonly useState = create<JobState<Result>>(() => ({}));
  private worker: typeof idleWorker;

  constructor() {
    onClearEverything(() => this.clear());
  }

  start(task: Task<Result>): void {
    this.stop();
    const isStale =
      idleWorker?.connection.isClosed || idleWorker?.userModel !== useUserModel.getState().model;
    if (isStale) idleWorker?.connection.close();
    const worker = (this.worker = idleWorker && !isStale ? idleWorker : startWorker());
    idleWorker = undefined;
    const ifCurrent =
      <Args extends unknown[]>(handler: (...args: Args) => void) =>
      (...args: Args) =>
        this.worker === worker ? handler(...args) : undefined;
    const reportProgress: OnProgress = (stage, fraction) =>
      this.useState.setState({ progress: { stage, fraction } });
    const onSuccess = ifCurrent((result: Result) => {
      idleWorker?.connection.close();
      [idleWorker, this.worker] = [worker, undefined];
      this.useState.setState({ result }, true);
    });
    const onFailure = ifCurrent(({ message }: Error) => this.fail(message));

    reportProgress('Starting', 0);
    worker.connection
      .call((remote, callback) => task(remote, callback(reportProgress)))
      .then(onSuccess, onFailure);
  }

  stop(): void {
    this.worker?.connection.close();
    this.worker = undefined;
    this.useState.setState({ progress: undefined, problem: undefined });
  }

  fail(problem: string): void {
    this.stop();
    this.useState.setState({ problem });
  }

  clear(): void {
    this.stop();
    this.useState.setState({}, true);
  }
}
