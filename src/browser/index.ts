import type { Engine } from '../engine/engine.ts';
import { BLOCKING_MAX_MISSED_PINGS } from './worker-client.ts';
import { WorkerEngine } from './worker-engine.ts';

/** The package's entry point under the `browser` export condition. */
export async function createEngine(options: object = {}): Promise<Engine> {
  if (Object.values(options).some((value) => value !== undefined)) {
    throw new TypeError(
      `Invalid options=${JSON.stringify(options)}: createEngine takes no options in a browser`,
    );
  }
  // The path is relative to the built file: see rolldown.config.ts.
  return new WorkerEngine(
    () => new Worker(new URL('./plainsay-worker.js', import.meta.url), { type: 'module' }),
    {
      startupErrorMessage: 'The plainsay worker failed to load, or was disposed',
      crashErrorMessage: 'The plainsay worker crashed, timed out or was disposed',
      maxMissedPings: BLOCKING_MAX_MISSED_PINGS,
    },
  );
}
