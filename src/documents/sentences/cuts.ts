import type { Span } from '../../text/span.ts';

/** The maximum length of a part, in UTF-16 code units. */
export const MAX_PART_LENGTH = 2000;
/** Systems divide a long sentence themselves, but one call must not block the worker for long. */
const MAX_SENTENCE_LENGTH = 20_000;
const CUT_PATTERNS = [/[;:]\s/g, /,\s/g, /\s/g, /[^\ud800-\udbff]/g];

/** Returns the best offset at which to cut in the second half of the `MAX_PART_LENGTH` characters from `start`. */
export function findCut(text: string, start: number, preferredPatterns: RegExp[] = []): number {
  const windowStart = start + MAX_PART_LENGTH / 2;
  const windowText = text.slice(windowStart, start + MAX_PART_LENGTH);
  for (const pattern of [...preferredPatterns, ...CUT_PATTERNS]) {
    const last = [...windowText.matchAll(pattern)].at(-1);
    if (last) return windowStart + last.index + last[0].length;
  }
  return start + MAX_PART_LENGTH;
}

/** Returns the sentence at `span` of `text`, in parts if it exceeds `MAX_SENTENCE_LENGTH`. */
export function splitOversizedSentence(text: string, span: Span): Span[] {
  if (span.end - span.start <= MAX_SENTENCE_LENGTH) return [span];
  const parts: Span[] = [];
  for (let { start } = span; start < span.end;) {
    const cut = span.end - start > MAX_PART_LENGTH ? findCut(text, start) : span.end;
    const part = text.slice(start, cut);
    if (part.trim()) parts.push({ start: cut - part.trimStart().length, end: start + part.trimEnd().length });
    start = cut;
  }
  return parts;
}
