import { clear, createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { storageName } from '../../browser/cache/deployment.ts';
import { getHeldLockNames, acquireLock } from '../../browser/cache/locks.ts';
import { withTimeout } from '../../browser/cache/timeout.ts';
import type { Document } from '../../documents/model.ts';
import { createRandomId } from './clearing.ts';

/*
 * An opened file must survive a reload but not its tab, and can be ten times the sessionStorage quota. It is therefore
 * stored in IndexedDB, encrypted with a key that exists only in the tab's sessionStorage.
 */

const TIMEOUT_MS = 10_000;
/** How long a record that no tab has locked is kept, for a tab that is discarded or on another site. */
const MAX_UNLOCKED_AGE_MS = 24 * 60 * 60 * 1000;
const ALGORITHM = 'AES-GCM';

export interface FileContents {
  bytes: Uint8Array<ArrayBuffer>;
  document: Document;
}

export interface FileHandle {
  /** Starts with the creation time in milliseconds. */
  id: string;
  key: number[];
}

type FileRecord = { iv: Uint8Array<ArrayBuffer>; ciphertext: ArrayBuffer }[];

let database: UseStore | undefined;
const getDatabase = () => (database ??= createStore(storageName('opened files'), 'files'));
const limitTime = <Result>(request: Promise<Result>) =>
  withTimeout(request, TIMEOUT_MS, 'IndexedDB request timed out');
const generateBytes = (byteCount: number) => crypto.getRandomValues(new Uint8Array(byteCount));
const importKey = ({ key }: FileHandle) =>
  crypto.subtle.importKey('raw', new Uint8Array(key), ALGORITHM, false, ['encrypt', 'decrypt']);

export const createFileHandle = (): FileHandle => ({
  id: `${Date.now()} ${createRandomId()}`,
  key: [...generateBytes(32)],
});

/** Protects the record from `deleteUnusedFiles` until the returned function is called. A duplicated tab shares it. */
export const lockFile = ({ id }: FileHandle): Promise<() => void> =>
  acquireLock(storageName(id), { mode: 'shared' });

/** Rejects over plain HTTP, where `crypto.subtle` is undefined. */
export async function saveFileContents(handle: FileHandle, { bytes, document }: FileContents): Promise<void> {
  const key = await importKey(handle);
  const record: FileRecord = [];
  for (const plaintext of [bytes, new TextEncoder().encode(JSON.stringify(document))]) {
    const iv = generateBytes(12);
    record.push({ iv, ciphertext: await crypto.subtle.encrypt({ name: ALGORITHM, iv }, key, plaintext) });
  }
  await limitTime(set(handle.id, record, getDatabase()));
}

export async function loadFileContents(handle: FileHandle): Promise<FileContents> {
  const record = await limitTime(get<FileRecord>(handle.id, getDatabase()));
  if (!record) throw new Error(`No stored file: id=${handle.id}`);
  const key = await importKey(handle);
  const [bytes, json] = await Promise.all(
    record.map(({ iv, ciphertext }) => crypto.subtle.decrypt({ name: ALGORITHM, iv }, key, ciphertext)),
  );
  return { bytes: new Uint8Array(bytes), document: JSON.parse(new TextDecoder().decode(json)) as Document };
}

/** Deletes the expired records, and the one with `releasedId`, unless a tab has locked them. */
export async function deleteUnusedFiles(releasedId?: string): Promise<void> {
  const [ids, locks] = await Promise.all([keys<string>(getDatabase()), getHeldLockNames()]);
  const isUnused = (id: string) =>
    !locks.has(storageName(id)) && (id === releasedId || Date.now() - parseInt(id) > MAX_UNLOCKED_AGE_MS);
  await delMany(ids.filter(isUnused), getDatabase());
}

export const deleteAllFiles = async (): Promise<void> => limitTime(clear(getDatabase()));
