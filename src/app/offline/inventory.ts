import { clear, delMany, get, keys } from 'idb-keyval';
import { modelStore } from '../../browser/cache/database.ts';
import { getModelFiles, storageName } from '../../browser/cache/deployment.ts';
import { getExpandedKey, type ExpandedCopy } from '../../browser/cache/expanded.ts';
import { getHeldLockNames, acquireLock } from '../../browser/cache/locks.ts';
import { isInstalled } from './installation.ts';
import { findRegistration, getPageVersion } from './registration.ts';
import { getShellCacheName, listShellCacheNames } from './shell-caches.ts';
import { USER_MODEL_KEY } from '../../browser/cache/user-model.ts';

export interface Usage {
  fileCount: number;
  byteCount: number;
}

const listShippedModelPaths = async () =>
  (await keys<string>(modelStore)).filter((key) => key !== USER_MODEL_KEY);

const getLockNames = () => [
  getShellCacheName(getPageVersion() ?? ''),
  ...getModelFiles().flatMap((file) => [file.path, getExpandedKey(file)].map(storageName)),
];

/** For as long as this tab is open, holds shared locks that stop newer versions from deleting its files. */
export function lockFilesInUse(): void {
  for (const name of getLockNames()) void acquireLock(name, { mode: 'shared' });
}

/** Removes the shells and models that no open tab uses, unless they may belong to a pending update. */
export async function removeOldVersions(registration: ServiceWorkerRegistration): Promise<void> {
  const [shells, models] = await Promise.all([listShellCacheNames(), listShippedModelPaths()]);
  const inUse = new Set([...(await getHeldLockNames()), ...getLockNames()]);
  // Checked last, so that an update that starts meanwhile has no files in the lists.
  if (registration.installing || registration.waiting) return;
  await Promise.all(shells.filter((name) => !inUse.has(name)).map((name) => caches.delete(name)));
  await delMany(
    models.filter((path) => !inUse.has(storageName(path))),
    modelStore,
  );
}

/** Removes this app's shells and models, and its service worker unless that must answer an installed app's shares. */
export async function removeEverything(): Promise<void> {
  if (!(await isInstalled())) await (await findRegistration())?.unregister();
  await Promise.all((await listShellCacheNames()).map((name) => caches.delete(name)));
  await clear(modelStore);
}

const computeUsage = (sizes: number[]): Usage => ({
  fileCount: sizes.length,
  byteCount: sizes.reduce((sum, size) => sum + size, 0),
});

export async function measureModels(): Promise<Usage> {
  const sizes: number[] = [];
  for (const path of await listShippedModelPaths()) {
    const stored = await get<Uint8Array | ExpandedCopy>(path, modelStore);
    sizes.push(stored instanceof Uint8Array ? stored.length : (stored?.container.size ?? 0));
  }
  return computeUsage(sizes);
}

export async function measureShells(): Promise<Usage> {
  const sizes: number[] = [];
  for (const name of await listShellCacheNames()) {
    for (const response of await (await caches.open(name)).matchAll())
      sizes.push((await response.blob()).size);
  }
  return computeUsage(sizes);
}
