import type { CachedEngine } from './cached-engine.ts';
import { WorkerEngine } from './worker-engine.ts';

export class PageEngine extends WorkerEngine<CachedEngine> {
  getLoadProgress = this.createRemoteMethod('getLoadProgress');
  unloadUserModel = this.createRemoteMethod('unloadUserModel');
}

/** The page's engine. Its error messages are shown to the reader. */
export const pageEngine = new PageEngine(
  () => new Worker(new URL('../../workers/engine.ts', import.meta.url), { type: 'module' }),
  {
    startupErrorMessage: 'Plainsay could not start. Check your connection and try again.',
    crashErrorMessage: 'Plainsay stopped before it had finished.',
    // Loading the context model blocks the worker, for longer on a slow or busy device.
    maxMissedPings: 45,
  },
);
