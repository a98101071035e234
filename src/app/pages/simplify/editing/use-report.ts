import { useEffect, useState } from 'react';
import { pageEngine } from '../../../../browser/page-engine.ts';
import type { SourceContext } from '../../../../documents/sentences/context.ts';
import type { CheckReport, SentenceCheck, SentenceToCheck } from '../../../../engine/checks/findings.ts';
import { buildReport } from '../../../../engine/checks/report.ts';
import { getOutputSpans, type Piece } from '../../../../text/pieces.ts';
import { shiftSpan, type Span } from '../../../../text/span.ts';
import { getSentenceIdentity } from '../../../choices/formatting.ts';
import { getSettings } from '../../../stores/preferences.ts';
import { countFinished, getResult, useResults, type Results } from '../../../stores/results.ts';

/** Sentences per engine call, which bounds how long a report delays the analysis of an edit. */
const BATCH_SIZE = 100;
const DEBOUNCE_MS = 200;

export interface PageReport extends CheckReport {
  /** By sentence: the offset that the spans of its findings are relative to. */
  starts: number[];
  /** Whether every sentence had its final result. */
  isFinal: boolean;
}

/** Maps the markup and the locked spans that `pieces` copy onto the output. */
function projectContext(
  { markup = [], locked = [] }: SourceContext,
  pieces: readonly Piece[],
): SourceContext {
  const outputSpans = getOutputSpans(pieces);
  const project = <Item extends Span>(items: readonly Item[]) =>
    pieces.flatMap(({ start, end, text }, index) =>
      items
        .filter((item) => text === undefined && item.start >= start && item.end <= end)
        .map((item) => shiftSpan(item, outputSpans[index].start - start)),
    );
  return { markup: project(markup), locked: project(locked) };
}

/** Checks the simplified text. `cache` is updated in place. Resolves to undefined if `signal` aborts. */
async function computeReport(
  results: Results,
  cache: Map<string, SentenceCheck>,
  signal: AbortSignal,
): Promise<PageReport | undefined> {
  const { document } = results;
  const settings = getSettings();
  const sentences = document.contexts.map((context, index): SentenceToCheck => {
    const result = getResult(getSentenceIdentity(document, index));
    if (!result) return { text: '' };
    const { wording, review } = result;
    return {
      text: wording.text,
      context: projectContext(context, wording.pieces),
      annotations: review?.hardWords,
    };
  });
  const keys = sentences.map((sentence) => JSON.stringify(sentence));
  const usedKeys = new Set(keys);
  for (const key of cache.keys()) if (!usedKeys.has(key)) cache.delete(key);
  const pendingIndexes = [...keys.keys()].filter((index) => !cache.has(keys[index]));
  while (pendingIndexes.length > 0) {
    const batch = pendingIndexes.splice(0, BATCH_SIZE);
    const checks = await pageEngine.checkSentences(
      batch.map((index) => sentences[index]),
      settings,
    );
    checks.forEach((check, batchIndex) => cache.set(keys[batch[batchIndex]], check));
    if (signal.aborted) return undefined;
  }
  let offset = 0;
  const starts = sentences.map(({ text }) => (offset += text.length + 1) - text.length - 1);
  const checks = keys.map((key, index) => ({ ...(cache.get(key) as SentenceCheck), start: starts[index] }));
  return { ...buildReport(checks, settings), starts, isFinal: countFinished(results) === sentences.length };
}

/** The report on the simplified text, which follows every result and every choice. */
export function useReport(): { report?: PageReport; error?: unknown; retry(): void } {
  const [state, setState] = useState<{ report?: PageReport; error?: unknown }>({});
  const [retryCount, setRetryCount] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    let [cache, settingsKey] = [new Map<string, SentenceCheck>(), ''];
    let [isBusy, isStale, timeoutId] = [false, false, 0];
    async function updateReport() {
      isStale = false;
      if (settingsKey !== JSON.stringify(getSettings()))
        [cache, settingsKey] = [new Map(), JSON.stringify(getSettings())];
      await computeReport(useResults.getState(), cache, controller.signal).then(
        (report) => report && setState({ report }),
        (error: unknown) => setState({ error }),
      );
      isBusy = false;
      if (isStale && !controller.signal.aborted) scheduleUpdate();
    }
    function scheduleUpdate(delayMs = DEBOUNCE_MS) {
      isStale = true;
      if (!isBusy) timeoutId = window.setTimeout(() => void updateReport(), delayMs);
      isBusy = true;
    }
    const unsubscribe = useResults.subscribe(() => scheduleUpdate());
    scheduleUpdate(0);
    return () => {
      unsubscribe();
      controller.abort();
      clearTimeout(timeoutId);
    };
  }, [retryCount]);
  return { ...state, retry: () => setRetryCount(retryCount + 1) };
}
