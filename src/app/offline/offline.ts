import { create } from 'zustand';
import { databaseEvents, disconnect } from '../../browser/cache/database.ts';
import { storageName } from '../../browser/cache/deployment.ts';
import { DownloadError } from '../../browser/cache/download.ts';
import { lockFilesInUse, removeEverything, removeOldVersions } from './inventory.ts';
import {
  canWorkOffline,
  findRegistration,
  onUpdateWaiting,
  getPageVersion,
  registerServiceWorker,
  storeShell,
} from './registration.ts';
import { storeModelsInWorker } from '../../browser/cache/storing.ts';

export type OfflineStage =
  | { name: 'idle' | 'unsupported' | 'ready' | 'cleared' }
  /** The stored version is not the one that this tab runs. */
  | { name: 'superseded' }
  | { name: 'storing'; progress: number }
  /** A storage error is retried only on request, since each attempt costs a download. */
  | { name: 'failed'; errorMessage: string; isStorageError?: true };

export const useOffline = create<{ stage: OfflineStage; hasUpdate: boolean }>(() => ({
  stage: { name: 'idle' },
  hasUpdate: false,
}));

const getStageName = () => useOffline.getState().stage.name;
const showUpdatePrompt = () => useOffline.setState({ hasUpdate: true });

/** A browser evicts the database, the caches and the service worker one by one, and storing meanwhile fails. */
const EVICTION_DELAY_MS = 1000;

/** Aborts the current `verifyCache` run when the next one starts. */
let storingController = new AbortController();
let clearChannel: BroadcastChannel | undefined;

function describeStorageError(error: unknown): string {
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? 'There is not enough free space on this device.'
    : 'This browser is not letting Plainsay store its word data.';
}

async function storeOfflineFiles(
  setStage: (stage: OfflineStage) => void,
  signal: AbortSignal,
): Promise<OfflineStage> {
  const registration = await registerServiceWorker();
  if (!registration) return { name: 'unsupported' };
  onUpdateWaiting(registration, showUpdatePrompt);
  if ((await storeShell(registration)) !== getPageVersion()) {
    // After a forced reload this tab is the newer one, and the prompt appears once its version is stored.
    if (!registration.installing) showUpdatePrompt();
    return { name: 'superseded' };
  }
  try {
    // Old files are deleted first, since the new ones may need their quota.
    await removeOldVersions(registration);
    await storeModelsInWorker(
      (loaded, total) => setStage({ name: 'storing', progress: loaded / total }),
      signal,
    );
    return { name: 'ready' };
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    return { name: 'failed', errorMessage: describeStorageError(error), isStorageError: true };
  }
}

/** Verifies every cached file and fetches the missing ones. The stage changes only on progress or completion. */
async function verifyCache(delayMs = 0): Promise<void> {
  storingController.abort();
  const { signal } = (storingController = new AbortController());
  const setStage = (stage: OfflineStage) => {
    if (!signal.aborted) useOffline.setState({ stage });
  };
  if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
  if (signal.aborted) return;
  setStage(
    await storeOfflineFiles(setStage, signal).catch((error: Error) => ({
      name: 'failed',
      errorMessage: error.message,
    })),
  );
}

function restartStoring(delayMs = 0): void {
  if (!canWorkOffline()) return useOffline.setState({ stage: { name: 'unsupported' } });
  useOffline.setState({ stage: { name: 'storing', progress: 0 } });
  disconnect();
  void verifyCache(delayMs);
}

/** Stores whatever offline use still needs, also after a failure or after clearing. */
export const retryOffline = (): void => restartStoring();

function stopStoring(): void {
  storingController.abort();
  useOffline.setState({ stage: { name: 'cleared' }, hasUpdate: false });
}

/** Eviction and deployment fire no event, so the cache is revalidated whenever the tab becomes visible. */
function revalidateCache(): void {
  if (document.hidden) return;
  const { stage } = useOffline.getState();
  if (stage.name === 'ready' || (stage.name === 'failed' && !stage.isStorageError)) void verifyCache();
  findRegistration()
    .then((registration) => registration?.update())
    .catch(() => undefined);
}

/** Registers the listeners for updates and eviction. It downloads nothing, so it can run before the first result. */
export function watchStorage(): void {
  if (clearChannel || !canWorkOffline()) return;
  clearChannel = new BroadcastChannel(storageName('cleared'));
  clearChannel.onmessage = stopStoring;
  lockFilesInUse();
  void findRegistration().then(
    (registration) => registration && onUpdateWaiting(registration, showUpdatePrompt),
  );
  document.addEventListener('visibilitychange', revalidateCache);
  addEventListener('online', revalidateCache);
  databaseEvents.addEventListener('lost', () => {
    if (getStageName() === 'ready' || getStageName() === 'storing') restartStoring(EVICTION_DELAY_MS);
  });
}

/** Stores the shell and every model in the background. Idempotent. */
export function startOffline(): void {
  watchStorage();
  if (getStageName() === 'idle') retryOffline();
}

/** Removes the stored app and models. No open tab stores them again before `retryOffline`. */
export async function clearOffline(): Promise<void> {
  stopStoring();
  clearChannel?.postMessage('cleared');
  await removeEverything();
}
