import { diffArrays } from 'diff';
import type { Replacement } from './choice.ts';

/** Bounds the O(ND) diff. Texts that differ by more tokens are treated as one replacement. */
const MAX_EDIT_TOKENS = 400;
const TOKEN = /[\p{L}\p{M}\p{N}]+|\s+|./gsu;

/** Returns the sorted replacements of whole tokens that turn `before` into `after`. */
export function diffWords(before: string, after: string): Replacement[] {
  const parts = diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], {
    maxEditLength: MAX_EDIT_TOKENS,
  });
  if (!parts) return [{ start: 0, end: before.length, text: after }];
  const replacements: Replacement[] = [];
  let offset = 0;
  for (const { added, removed, value } of parts) {
    const text = value.join('');
    const end = added ? offset : offset + text.length;
    if (added || removed) {
      if (replacements.at(-1)?.end !== offset) replacements.push({ start: offset, end, text: '' });
      const last = replacements[replacements.length - 1];
      last.end = end;
      if (added) last.text += text;
    }
    offset = end;
  }
  return replacements;
}
