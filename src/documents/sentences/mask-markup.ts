import { applyEdits } from '../edits.ts';
import { readInlineRuns } from '../markdown/inline-runs.ts';

/** Replaces the inline markup of `text` with spaces, so that offsets hold and only visible words are tokenised. */
export function maskMarkup(text: string): string {
  const markup = readInlineRuns(text, 'text').filter(({ role }) => role === 'markup');
  return applyEdits(
    text,
    markup.map(({ start, end }) => ({ start, end, text: ' '.repeat(end - start) })),
  );
}
