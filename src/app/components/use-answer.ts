import { useEffect, useEffectEvent, useRef, useState } from 'react';

export interface Answer<Question, Value> {
  /** The latest question that has a value, which may be older than the current one. */
  answered?: { question: Question; value: Value };
  error?: Error;
  isStale: boolean;
  retry(): void;
}

/**
 * Calls `ask` whenever the JSON of `question` or the identity of `source` changes. Calls run one at a time, and a
 * queued call that has been superseded is skipped.
 */
export function useAnswer<Question, Value>(
  source: unknown,
  question: Question,
  ask: (question: Question) => Promise<Value>,
): Answer<Question, Value> {
  const [retryCount, setRetryCount] = useState(0);
  const [latest, setLatest] = useState<
    Pick<Answer<Question, Value>, 'answered' | 'error'> & { key?: string }
  >({});
  const queue = useRef(Promise.resolve());
  const key = JSON.stringify([question, retryCount]);

  const fetchAnswer = useEffectEvent(async () => {
    try {
      setLatest({ key, answered: { question, value: await ask(question) } });
    } catch (error) {
      setLatest({ key, error: error as Error });
    }
  });
  useEffect(() => {
    let isCurrent = true;
    queue.current = queue.current.then(() => (isCurrent ? fetchAnswer() : undefined));
    return () => void (isCurrent = false);
  }, [key, source]);

  return { ...latest, isStale: latest.key !== key, retry: () => setRetryCount(retryCount + 1) };
}
