import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { onClearEverything, type StorageArea } from './clearing.ts';
import type { EntryName } from './status.ts';
import { StorageEntry } from './storage-entry.ts';

interface PersistedStoreOptions<State> {
  name: EntryName;
  area: StorageArea;
  /** The state when nothing is stored. */
  initialState: State;
  /** The state after "Clear everything". Default: `initialState`. */
  clearedState?: State;
  /** Validates a value of the current version. */
  schema: v.GenericSchema<unknown, State>;
  /** `migrations[i]` converts version `i + 1` to `i + 2` or throws, so the current version is `length + 1`. */
  migrations?: readonly ((value: unknown) => unknown)[];
  /** Extracts the valid parts of a value that fails `schema`. The entry itself is still never overwritten. */
  recoverState?(value: unknown): State;
}

/** Creates a zustand store that is saved in web storage under its own format version. */
export function createPersistedStore<State extends object>({
  name,
  area,
  initialState,
  clearedState = initialState,
  schema,
  migrations = [],
  recoverState = () => initialState,
}: PersistedStoreOptions<State>): UseBoundStore<StoreApi<State>> {
  const entry = new StorageEntry(name, area);
  const version = migrations.length + 1;

  function migrate(value: unknown, storedVersion: number): unknown {
    if (storedVersion > version) return entry.markUnreadable('newer-version');
    try {
      return migrations.slice(storedVersion - 1).reduce((migrated, step) => step(migrated), value);
    } catch {
      return entry.markUnreadable('corrupt');
    }
  }

  function merge(value: unknown): State {
    if (value === undefined) return initialState;
    const { success, output } = v.safeParse(schema, value);
    if (success) return output;
    entry.markUnreadable('corrupt');
    return recoverState(value);
  }

  const store = create<State>()(
    persist<State, [], [], unknown>(() => initialState, { name, version, storage: entry, migrate, merge }),
  );
  onClearEverything(() => entry.reset(() => store.setState(clearedState, true)));
  if (area === 'localStorage') {
    // Otherwise this tab would write its older state over another tab's. `key` is null after `Storage.clear`.
    addEventListener('storage', ({ key }) => (key ?? entry.key) === entry.key && store.persist.rehydrate());
    addEventListener('pageshow', ({ persisted }) => persisted && store.persist.rehydrate());
  } else {
    addEventListener('pagehide', () => entry.flush());
    document.addEventListener('visibilitychange', () => document.hidden && entry.flush());
  }
  return store;
}

/** Returns the elements of an array, or the values of an object, that satisfy `schema`. */
export const filterValid = <Item>(schema: v.GenericSchema<Item>, items: unknown): Item[] =>
  Object.values(items ?? []).filter((item) => v.is(schema, item));
