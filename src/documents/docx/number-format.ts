import { formatListNumber } from '../list-numbers.ts';

const MAX_FORMATTED_COUNT = 3999;
const ORDINAL_SUFFIXES: Record<string, string | undefined> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' });

/** Formats `count` in a `w:numFmt`. A format that spells numbers out, or uses another script, gives digits. */
export function formatNumber(count: number, format = 'decimal'): string {
  if (format === 'none' || format === 'bullet') return '';
  if (format === 'decimalZero') return String(count).padStart(2, '0');
  if (format.startsWith('ordinal')) return `${count}${ORDINAL_SUFFIXES[ORDINAL_RULES.select(count)] ?? 'th'}`;
  if (!/^(?:upper|lower)/.test(format) || !(count >= 1 && count <= MAX_FORMATTED_COUNT)) return String(count);
  const letterCase = format.startsWith('upper') ? 'upper' : 'lower';
  if (format.endsWith('Roman')) return formatListNumber(count, `${letterCase}-roman`);
  // After z, Word counts aa, bb, cc.
  return formatListNumber(((count - 1) % 26) + 1, `${letterCase}-alpha`).repeat(Math.ceil(count / 26));
}
