import { DEFAULT_SYSTEM, SYSTEMS } from '../../systems/registry.ts';
import { WorkerClient, BLOCKING_MAX_MISSED_PINGS } from '../worker-client.ts';
import { DownloadError, type OnProgress } from './download.ts';
import type { storeAllModels } from './store-all-models.ts';

const STARTUP_ERROR_MESSAGE = 'Plainsay could not save its word data. Check your client and try again.';

/** Stores every model from a temporary worker. Terminating it frees about 20 MB of buffers that the page would retain. */
export async function storeModelsInWorker(onProgress: OnProgress, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const client = new WorkerClient<{ storeAllModels: typeof storeAllModels }>(
    new Worker(new URL('../../../workers/storing.ts', import.meta.url), { type: 'module', name: 'storing' }),
    { startupErrorMessage: STARTUP_ERROR_MESSAGE, maxMissedPings: BLOCKING_MAX_MISSED_PINGS },
  );
  signal.addEventListener('abort', () => client.close());
  try {
    await client.call((worker, callback) =>
      worker.storeAllModels(SYSTEMS[DEFAULT_SYSTEM].models, callback(onProgress)),
    );
  } catch (error) {
    // Comlink preserves the name of an error, but not its class.
    const { name, message } = error as Error;
    throw name === 'DownloadError' || client.isClosed ? new DownloadError(message) : error;
  } finally {
    client.close();
  }
}
