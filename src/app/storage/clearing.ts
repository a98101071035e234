import { storageName } from '../../browser/cache/deployment.ts';

/*
 * "Clear everything" reaches open tabs through a BroadcastChannel. Data that no running script holds (the
 * sessionStorage of a closed or discarded tab, a history entry, a page in the back/forward cache) is stamped with the
 * storage generation: a random ID in localStorage that clearing deletes. A stamp that no longer matches is stale.
 */

export type StorageArea = 'localStorage' | 'sessionStorage';

const GENERATION_ENTRY = 'generation';

const listeners = new Set<() => void>();
let channel: BroadcastChannel | undefined;

/** `crypto.randomUUID` is unavailable over plain HTTP, as on a school's own network. */
export const createRandomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('-');

/** Returns the storage generation, creating it if necessary, or `undefined` if localStorage is unavailable. */
export function ensureGeneration(): string | undefined {
  try {
    const generation = localStorage.getItem(storageName(GENERATION_ENTRY)) ?? createRandomId();
    localStorage.setItem(storageName(GENERATION_ENTRY), generation);
    return generation;
  } catch {
    return undefined;
  }
}

/** Whether everything was cleared after `ensureGeneration` returned `generation`. */
export function isStaleGeneration(generation: string | undefined): boolean {
  try {
    return generation !== undefined && generation !== localStorage.getItem(storageName(GENERATION_ENTRY));
  } catch {
    return false;
  }
}

/** Registers a listener that resets in-memory state when the user clears everything, in this tab or another. */
export function onClearEverything(listener: () => void): void {
  listeners.add(listener);
}

/** The keys of this deployment's entries in a storage area. Empty if the browser denies access. */
export function listStorageKeys(area: StorageArea): string[] {
  try {
    return Object.keys(globalThis[area]).filter((key) => key.startsWith(storageName('')));
  } catch {
    return [];
  }
}

function clearTab(): void {
  for (const listener of listeners) listener();
  for (const key of listStorageKeys('sessionStorage')) sessionStorage.removeItem(key);
}

/** Deletes this deployment's web storage entries, and resets the in-memory state of every open tab. */
export function clearAllTabs(): void {
  clearTab();
  for (const key of listStorageKeys('localStorage')) localStorage.removeItem(key);
  channel?.postMessage('clear');
}

/** Makes this tab follow "Clear everything" in other tabs. */
export function watchClearing(): void {
  channel = new BroadcastChannel(storageName('clear everything'));
  channel.onmessage = clearTab;
  let cachedGeneration: string | undefined;
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) cachedGeneration = ensureGeneration();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && isStaleGeneration(cachedGeneration)) clearTab();
  });
}
