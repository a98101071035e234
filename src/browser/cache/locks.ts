/** Holds a lock until the returned function is called. Without Web Locks (plain HTTP) it holds nothing. */
export function acquireLock(name: string, options: LockOptions): Promise<() => void> {
  return new Promise((resolve) => {
    const resolveWithoutLock = () => resolve(() => undefined);
    if (!('locks' in navigator)) return resolveWithoutLock();
    navigator.locks.request(name, options, () => new Promise<void>(resolve)).catch(resolveWithoutLock);
  });
}

/** The locks that any tab or worker of this origin holds. */
export async function getHeldLockNames(): Promise<Set<string | undefined>> {
  const { held = [] } = await navigator.locks.query();
  return new Set(held.map((lock) => lock.name));
}
