import { vi } from 'vitest';

/** An in-memory `Storage`. As in a browser, its entries are its only enumerable properties. */
class MemoryStorage {
  get length(): number {
    return Object.keys(this).length;
  }
  getItem(key: string): string | null {
    return (Reflect.get(this, key) as string | undefined) ?? null;
  }
  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

type Entries = Record<string, string>;

/** Stubs the globals that persisted stores use. Returns the target of the window's events. */
export function stubWebStorage(
  entries: { localStorage?: Entries; sessionStorage?: Entries } = {},
): EventTarget {
  for (const area of ['localStorage', 'sessionStorage'] as const)
    vi.stubGlobal(area, Object.assign(new MemoryStorage(), entries[area]));
  const window = new EventTarget();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', new EventTarget());
  return window;
}
