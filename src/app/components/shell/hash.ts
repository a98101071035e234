/** Calls `onChange` when the URL fragment changes. Returns a cleanup function. */
export function subscribeToHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}
