import { storageName } from '../../browser/cache/deployment.ts';

export const getShellCacheName = (version: string): string => storageName(`shell ${version}`);

/** This app's caches, one for each version, and no other app's. */
export async function listShellCacheNames(): Promise<string[]> {
  if (!('caches' in globalThis)) return [];
  return (await caches.keys()).filter((name) => name.startsWith(getShellCacheName('')));
}
