import { createWordSet } from '../../text/word-set.ts';

/** Whether a word is written with no space before it, and with none after it. */
export interface Attachment {
  left: boolean;
  right: boolean;
}

const CLOSING = createWordSet(`, . ; : ! ? ... ) ] } % » ' n't 's 're 've 'll 'd 'm`);
const OPENING = createWordSet('( [ { $ £ € # «');
const JOINING = createWordSet('/ —');

/** Returns the spacing of `key`. `inQuotation` indicates whether a double quotation mark is a closing one. */
export function getAttachment(key: string, inQuotation: boolean): Attachment {
  if (key === '"') return { left: inQuotation, right: !inQuotation };
  return { left: CLOSING.has(key) || JOINING.has(key), right: OPENING.has(key) || JOINING.has(key) };
}

/** Whether `key` is punctuation with context-dependent spacing, which a copy takes from the source. */
export const hasVariableSpacing = (key: string): boolean => /^(?:["'/–—]|-+)$/.test(key);
