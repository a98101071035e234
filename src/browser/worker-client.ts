import { proxy, wrap, type Remote } from 'comlink';

const PING_INTERVAL_MS = 1000;
/** Applies until the worker's first response, while its script loads. */
const STARTUP_MAX_MISSED_PINGS = 60;
/** For workers whose calls block the thread, and so answer no ping until they return. */
export const BLOCKING_MAX_MISSED_PINGS = 120;

export interface WorkerClientOptions {
  /** The error message if the worker fails before its first response. */
  startupErrorMessage: string;
  /** The error message if it fails later. Default: `startupErrorMessage`. */
  crashErrorMessage?: string;
  /** The timeout, as a count of consecutive unanswered pings, so that a system suspend does not trigger it. */
  maxMissedPings: number;
}

/** Wraps `listener` so that the worker can call it, for example to report progress. */
type CreateCallback = <Args extends unknown[]>(listener: (...args: Args) => void) => (...args: Args) => void;

/** A Comlink client whose pending calls reject if the worker fails to load, crashes or stops responding. */
export class WorkerClient<Api> {
  isClosed = false;
  private readonly remote: Remote<Api>;
  private readonly pendingRejections = new Set<(error: Error) => void>();
  private readonly watchdog = setInterval(() => this.sendPing(), PING_INTERVAL_MS);
  private hasResponded = false;
  private missedPingCount = 0;

  constructor(
    private readonly worker: Worker,
    private readonly options: WorkerClientOptions,
  ) {
    this.remote = wrap<Api>(worker);
    worker.onerror = worker.onmessageerror = () => this.close();
    worker.onmessage = () => this.recordResponse();
  }

  /** Runs `invoke` against the worker. A callback counts as a response, and is ignored once its call has settled. */
  call<Result>(
    invoke: (remote: Remote<Api>, createCallback: CreateCallback) => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(this.createError());
      this.pendingRejections.add(reject);
      const createCallback: CreateCallback = (listener) =>
        proxy((...args: Parameters<typeof listener>) => {
          // A callback has its own MessageChannel, so its message can arrive after the result.
          if (!this.pendingRejections.has(reject)) return;
          this.recordResponse();
          listener(...args);
        });
      invoke(this.remote, createCallback)
        .then(resolve, reject)
        .finally(() => this.pendingRejections.delete(reject));
    });
  }

  /** Terminates the worker and rejects pending calls. This is the only way to cancel a blocking call. */
  close(): void {
    this.isClosed = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const reject of this.pendingRejections) reject(this.createError());
    this.pendingRejections.clear();
  }

  private recordResponse(): void {
    this.hasResponded = true;
    this.missedPingCount = 0;
  }

  private createError(): Error {
    const { startupErrorMessage, crashErrorMessage = startupErrorMessage } = this.options;
    return new Error(this.hasResponded ? crashErrorMessage : startupErrorMessage);
  }

  private sendPing(): void {
    if (this.pendingRejections.size === 0) return;
    const limit = Math.max(this.options.maxMissedPings, this.hasResponded ? 0 : STARTUP_MAX_MISSED_PINGS);
    if (++this.missedPingCount > limit) this.close();
    // Comlink responds to a read of any property, so a worker needs no ping handler.
    else void Promise.resolve((this.remote as { ping?: unknown }).ping);
  }
}
