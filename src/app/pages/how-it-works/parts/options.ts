import type { Explanation, TracedOption } from '../../../../tracing/explanation.ts';
import type { Span } from '../../../../text/span.ts';
import { isSameSpan } from '../../../choices/choice.ts';

/** Identifies an option by its span and target words, independently of the weights. */
export const getOptionKey = ({ start, end, words }: TracedOption): string =>
  JSON.stringify([start, end, words]);

/** Sorts `options` by descending score and keeps the first of each key. */
export function deduplicateOptions(options: readonly TracedOption[]): TracedOption[] {
  const best = new Map<string, TracedOption>();
  for (const option of options.toSorted((a, b) => b.score - a.score))
    if (!best.has(getOptionKey(option))) best.set(getOptionKey(option), option);
  return [...best.values()];
}

export const isCopy = ({ tokens }: Explanation, { start, end, words }: TracedOption): boolean =>
  words.length === end - start && words.every((word, index) => word === tokens[start + index].key);

/** Returns the distinct spans of `options`, sorted by start and then by end. */
export const getDistinctSpans = (options: readonly TracedOption[]): Span[] =>
  options
    .filter((option, index) => options.findIndex((other) => isSameSpan(other, option)) === index)
    .sort((a, b) => a.start - b.start || a.end - b.end);
