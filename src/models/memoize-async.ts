/** Caches the promise that `compute` returns for each key. A rejected promise is evicted, so the next call retries. */
export function memoizeAsync<Value, Key = void>(compute: (key: Key) => Promise<Value>) {
  const cache = new Map<Key, Promise<Value>>();
  const getValue = (key: Key): Promise<Value> => {
    const cached = cache.get(key);
    if (cached) return cached;
    const promise = compute(key);
    cache.set(key, promise);
    promise.catch(() => cache.get(key) === promise && cache.delete(key));
    return promise;
  };
  return Object.assign(getValue, {
    delete: (key: Key) => void cache.delete(key),
    clear: () => cache.clear(),
  });
}
