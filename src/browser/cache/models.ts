import { del, get, set } from 'idb-keyval';
import { decompressModel } from '../../models/compression.ts';
import { ModelError, verifyContainer, type Bytes } from '../../models/container.ts';
import type { ModelName } from '../../systems/registry.ts';
import { modelStore } from './database.ts';
import { getModelFiles, storageName } from './deployment.ts';
import { download, type OnProgress } from './download.ts';
import { readExpanded } from './expanded.ts';
import { acquireLock } from './locks.ts';
import { matchesModelFile, type ModelFile } from './model-file.ts';
import { loadUserModel } from './user-model.ts';

/** How long to wait for another tab's download before starting our own, as that tab may be frozen. */
const LOCK_TIMEOUT_MS = 10_000;

const acquireDownloadLock = (file: ModelFile) =>
  acquireLock(storageName(`fetching ${file.path}`), { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) });

/** Frees a file's memory now. Left to the garbage collector, megabytes stay until the tab has long been idle. */
function detachBuffer(bytes: Bytes): void {
  (bytes.buffer as { transfer?(length: number): unknown }).transfer?.(0);
}

/** The stored copy, if it is intact. A corrupt one is deleted. */
async function readStoredFile(file: ModelFile): Promise<Bytes | undefined> {
  const stored = await get<unknown>(file.path, modelStore);
  if (stored instanceof Uint8Array && matchesModelFile(file, stored)) return stored as Bytes;
  if (stored !== undefined) await del(file.path, modelStore);
  return undefined;
}

/** Storage only saves a download here: when it fails, the model runs from memory. */
async function readOrDownload(file: ModelFile, onProgress?: OnProgress) {
  const releaseLock = await acquireDownloadLock(file);
  let storing: Promise<unknown> = Promise.resolve();
  try {
    const stored = await readStoredFile(file).catch(() => undefined);
    if (stored) return { bytes: stored, storing };
    const bytes = await download(file, onProgress);
    storing = set(file.path, bytes, modelStore).catch(() => undefined);
    return { bytes, storing };
  } finally {
    void storing.then(releaseLock);
  }
}

/** A model's container, expanded and verified, in the page or a worker. Errors are worded for the reader. */
export async function loadModel(name: ModelName, onProgress?: OnProgress): Promise<Bytes> {
  if (name === 'trained') return loadUserModel();
  const file = getModelFiles().find((model) => model.name === name);
  if (!file) throw new ModelError(`This copy of Plainsay was built without its “${name}” model.`);
  const expanded = await readExpanded(file).catch(() => undefined);
  if (expanded) {
    onProgress?.(file.size, file.size);
    return expanded;
  }
  const { bytes, storing } = await readOrDownload(file, onProgress);
  onProgress?.(file.size, file.size);
  const container = await decompressModel(bytes);
  void storing.then(() => detachBuffer(bytes));
  // The file is the build's own, and gzip has checked its contents.
  verifyContainer(container, { isIntact: true });
  return container;
}

/** Resolves once an intact copy of every model is stored. Reports progress only while it downloads. */
export async function storeModels(onProgress?: OnProgress): Promise<void> {
  const total = getModelFiles().reduce((sum, file) => sum + file.size, 0);
  let storedBytes = 0;
  for (const file of getModelFiles()) {
    const releaseLock = await acquireDownloadLock(file);
    try {
      let bytes = await readStoredFile(file);
      if (!bytes) {
        bytes = await download(file, (loaded) => onProgress?.(storedBytes + loaded, total));
        await set(file.path, bytes, modelStore);
      }
      detachBuffer(bytes);
    } finally {
      releaseLock();
    }
    storedBytes += file.size;
  }
}
