import type { SimplifyOptions } from '../engine/options.ts';
import { SYSTEMS, type SystemName } from '../systems/registry.ts';
import type { PageEngine } from './page-engine.ts';

const POLL_INTERVAL_MS = 250;

export interface LoadListener {
  /** `fraction` is from 0 to 1. */
  onProgress(fraction: number): void;
  onLoad(): void;
  onError(error: unknown): void;
}

/**
 * Loads one system at a time in the background, with its context model unless `rulesOnly`.
 * Events of a superseded request are dropped.
 */
export class SystemLoader {
  private request: { system: SystemName; isLoaded: boolean } | undefined;

  constructor(
    private readonly engine: PageEngine,
    private readonly rulesOnly: boolean,
    private readonly listener: LoadListener,
  ) {}

  /** Returns whether `options.system` is loaded, and starts loading it if it has not been requested. */
  ensureLoaded(options: SimplifyOptions & { system: SystemName }): boolean {
    const { system } = options;
    if (this.request?.system === system) return this.request.isLoaded;
    const request = (this.request = { system, isLoaded: false as boolean });
    // A progress response can arrive after a failure, and must not replace its status.
    let hasFailed = false;
    const isPending = () => this.request === request && !request.isLoaded && !hasFailed;
    const reportProgress = (fraction: number) => isPending() && this.listener.onProgress(fraction);
    const { models, contextModels = [] } = SYSTEMS[system];
    const pollProgress = () =>
      this.engine
        .getLoadProgress(this.rulesOnly ? models : contextModels)
        .then(reportProgress, () => undefined);
    const timer = setInterval(pollProgress, POLL_INTERVAL_MS);
    reportProgress(0);
    this.engine
      .loadSystem({ ...options, rulesOnly: this.rulesOnly })
      .then(
        () => {
          if (!isPending()) return;
          request.isLoaded = true;
          this.listener.onLoad();
        },
        (error: unknown) => {
          if (!isPending()) return;
          hasFailed = true;
          this.listener.onError(error);
        },
      )
      .finally(() => clearInterval(timer));
    return false;
  }

  isLoaded(system: SystemName): boolean {
    return this.request?.system === system && this.request.isLoaded;
  }

  /** Makes the next `ensureLoaded` start a new request. */
  reset(): void {
    this.request = undefined;
  }
}
