import * as v from 'valibot';
import type { PersistStorage, StorageValue } from 'zustand/middleware';
import { storageName } from '../../browser/cache/deployment.ts';
import { ensureGeneration, isStaleGeneration, type StorageArea } from './clearing.ts';
import { getEntryProblem, setEntryProblem, type EntryName } from './status.ts';

/** Session entries change on every keystroke. Shared entries are written at once, so that tabs never diverge. */
const SESSION_WRITE_DELAY_MS = 300;

const EnvelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  value: v.unknown(),
  generation: v.optional(v.string()),
});

/** The storage adapter for zustand's `persist`: one web storage entry, never overwritten while it is unreadable. */
export class StorageEntry implements PersistStorage<unknown> {
  readonly key: string;
  /** The entry's text at the last `getItem`. */
  private content = '';
  private latestValue: StorageValue<unknown> | undefined;
  private generation: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSuspended = false;

  constructor(
    private readonly name: EntryName,
    private readonly area: StorageArea,
  ) {
    this.key = storageName(name);
  }

  getItem(): StorageValue<unknown> | null {
    setEntryProblem(this.name, undefined);
    let content: string | null;
    try {
      content = globalThis[this.area].getItem(this.key);
    } catch {
      // The browser denies access, so the page runs from memory and the first write reports it.
      return null;
    }
    if (content === null) return null;
    this.content = content;
    try {
      const { version, value, generation } = v.parse(EnvelopeSchema, JSON.parse(content));
      if (isStaleGeneration(generation)) return (this.removeItem(), null);
      this.generation = generation;
      return (this.latestValue = { version, state: value });
    } catch {
      this.markUnreadable('corrupt');
      return null;
    }
  }

  setItem(_key: string, value: StorageValue<unknown>): void {
    if (this.isSuspended) return;
    this.latestValue = value;
    if (this.area === 'localStorage') return this.write();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), SESSION_WRITE_DELAY_MS);
  }

  removeItem(): void {
    globalThis[this.area].removeItem(this.key);
  }

  /** Writes a delayed value now. Also renews a stamp that went stale through eviction rather than clearing. */
  flush(): void {
    if (this.timer !== undefined || isStaleGeneration(this.generation)) this.write();
  }

  /** Drops any delayed value, and runs `resetState` without writing the state that it sets. */
  reset(resetState: () => void): void {
    clearTimeout(this.timer);
    this.timer = this.latestValue = this.generation = undefined;
    setEntryProblem(this.name, undefined);
    this.isSuspended = true;
    resetState();
    this.isSuspended = false;
  }

  /** Blocks writes until the user discards the entry, which then takes the latest in-memory state. */
  markUnreadable(kind: 'corrupt' | 'newer-version'): void {
    this.latestValue = undefined;
    const discard = () => {
      this.removeItem();
      setEntryProblem(this.name, undefined);
      this.write();
    };
    setEntryProblem(this.name, { kind, content: this.content, discard });
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const problem = getEntryProblem(this.name);
    if (!this.latestValue || (problem && problem.kind !== 'write-failed')) return;
    const { version, state: value } = this.latestValue;
    if (this.area === 'sessionStorage') this.generation = ensureGeneration();
    try {
      globalThis[this.area].setItem(
        this.key,
        JSON.stringify({ version, value, generation: this.generation }),
      );
      setEntryProblem(this.name, undefined);
    } catch (error) {
      setEntryProblem(this.name, problem ?? { kind: 'write-failed' });
      console.warn(`Write to ${this.area} failed: key="${this.key}"`, error);
    }
  }
}
