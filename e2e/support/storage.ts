import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './build.ts';
import type { Site } from './site.ts';

/** The name of the model database of an app at the root of its origin. */
export const DATABASE_NAME = 'plainsay / models';

export const listBuiltModels = (directory = DIST): string[] =>
  readdirSync(join(directory, 'models'))
    .filter((file) => file.endsWith('.bin'))
    .map((file) => `models/${file}`)
    .sort();

/** Empties the request log and returns the model paths in it, one per request. */
export const takeModelRequests = (site: Site): string[] =>
  site.requests
    .splice(0)
    .flatMap((url) => /models\/.*/.exec(url) ?? [])
    .sort();

/** Returns the model database's keys. Flips one bit in each entry whose key matches `corruptPattern`. */
export const getStoredKeys = (page: Page, { corruptPattern = '' } = {}): Promise<string[]> =>
  page.evaluate(
    async ([name, corruptPattern]) => {
      const awaitRequest = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await awaitRequest(indexedDB.open(name));
      const getObjectStore = () => database.transaction('files', 'readwrite').objectStore('files');
      const keys = (await awaitRequest(getObjectStore().getAllKeys())) as string[];
      for (const key of keys.filter((key) => corruptPattern && new RegExp(corruptPattern).test(key))) {
        const stored = await awaitRequest<Uint8Array<ArrayBuffer> | { container: Blob }>(
          getObjectStore().get(key),
        );
        const bytes = 'container' in stored ? new Uint8Array(await stored.container.arrayBuffer()) : stored;
        bytes[bytes.length >> 1] ^= 1;
        await awaitRequest(
          getObjectStore().put(
            'container' in stored ? { ...stored, container: new Blob([bytes]) } : bytes,
            key,
          ),
        );
      }
      database.close();
      return keys;
    },
    [DATABASE_NAME, corruptPattern],
  );

/** Like `getStoredKeys`, but merges the keys of a model's file and of its expanded copy. */
export const getStoredModels = async (...query: Parameters<typeof getStoredKeys>): Promise<string[]> => [
  ...new Set((await getStoredKeys(...query)).map((key) => key.replace(/ expanded$/, ''))),
];

/** The stored digests that do not match their expanded copies. */
export const findCorruptDigests = (page: Page): Promise<string[]> =>
  page.evaluate(async (name) => {
    const openRequest = indexedDB.open(name);
    await new Promise((resolve) => (openRequest.onsuccess = resolve));
    const readRequest = openRequest.result.transaction('files').objectStore('files').getAll();
    await new Promise((resolve) => (readRequest.onsuccess = resolve));
    openRequest.result.close();
    const corruptDigests = [];
    for (const { container, digest } of readRequest.result.filter((stored) => stored.container)) {
      const actualDigest = await crypto.subtle.digest('SHA-256', await container.arrayBuffer());
      if (new Uint8Array(actualDigest).join() !== digest) corruptDigests.push(digest);
    }
    return corruptDigests;
  }, DATABASE_NAME);

export const getCacheNames = (page: Page): Promise<string[]> => page.evaluate(() => caches.keys());

/** Dispatches `visibilitychange`, as the browser does when the tab becomes visible. */
export const dispatchVisibilityChange = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
