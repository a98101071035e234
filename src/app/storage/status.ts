import { create } from 'zustand';

export type EntryName = 'preferences' | 'session' | 'pairs' | 'studies' | 'reading' | 'handout';

export type EntryProblem =
  | { kind: 'write-failed' }
  /** The entry is left as it is, and writes to it are skipped, until `discard` is called. */
  | { kind: 'corrupt' | 'newer-version'; content: string; discard(): void };

interface StorageStatus {
  problems: Partial<Record<EntryName, EntryProblem>>;
  /** Whether the browser exempts this origin from eviction. `undefined` until it has answered. */
  isPersistent: boolean | undefined;
}

export const useStorageStatus = create<StorageStatus>(() => ({ problems: {}, isPersistent: undefined }));

export const getEntryProblem = (name: EntryName): EntryProblem | undefined =>
  useStorageStatus.getState().problems[name];

export function setEntryProblem(name: EntryName, problem: EntryProblem | undefined): void {
  if (problem === getEntryProblem(name)) return;
  useStorageStatus.setState(({ problems }) => ({ problems: { ...problems, [name]: problem } }));
}

/** `navigator.storage` is undefined over plain HTTP, which counts as not persistent. */
async function updatePersistence(method: 'persist' | 'persisted'): Promise<void> {
  const isPersistent = await (async () => navigator.storage[method]())().catch(() => false);
  useStorageStatus.setState((status) => ({ isPersistent: isPersistent || status.isPersistent === true }));
}

export const checkPersistence = (): void => void updatePersistence('persisted');

let hasRequestedPersistence = false;

/** Call when the user stores work. Firefox prompts for permission, so it is requested once per page load. */
export function requestPersistence(): void {
  if (hasRequestedPersistence) return;
  hasRequestedPersistence = true;
  void updatePersistence('persist');
}
