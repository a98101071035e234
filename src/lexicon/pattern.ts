import type { Pattern, Replacement, WordClass } from './rule.ts';

const WORD = /^(?:[\p{L}\d'][\p{L}\d'.&-]*|[,/])$/u;
/** A noun replacement inflects on the word before the first of these: "pieces of cloth". */
const POSTMODIFIER_OPENER = /^(?:of|for|in|on|to|from|with|about|against|over|who|that)$/;

/** Splits `text` at `separator`, and drops blank items. */
export const splitItems = (text: string, separator: string | RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** Parses a pattern such as `make/v (a|the) determination`. The syntax is in docs/internals/dictionary.md. */
export function parsePattern(text: string): Pattern {
  const parsed: Pattern = { pattern: [], head: -1 };
  for (const part of splitItems(text, ' ')) {
    const isOptional = part.startsWith('(');
    const wordClass = /\/([vnar])\)?$/.exec(part)?.[1] as WordClass | undefined;
    const words = part.replace(/^\(|(?:\/[vnar])?\)?$/g, '').split('|');
    if (!words.every((word) => WORD.test(word))) throw new Error(`Invalid pattern word: "${part}"`);
    if (wordClass) {
      if (parsed.wordClass || isOptional)
        throw new Error(`Only one required word may have a class: pattern="${text}"`);
      parsed.wordClass = wordClass;
      parsed.head = parsed.pattern.length;
    }
    parsed.pattern.push(isOptional ? { words, optional: true } : { words });
  }
  if (!parsed.wordClass) parsed.head = parsed.pattern.findIndex((element) => !element.optional);
  if (parsed.head < 0) throw new Error(`Pattern has no required word: "${text}"`);
  return parsed;
}

/** Parses a replacement such as `make _ worse`, `later *become` or `0`, for a pattern of class `wordClass`. */
export function parseReplacement(text: string, wordClass: WordClass | undefined): Replacement {
  if (text === '0') return { words: [], head: 0 };
  const parts = splitItems(text, ' ');
  const objectIndex = parts.indexOf('_');
  if (objectIndex >= 0) {
    if (wordClass !== 'v') throw new Error(`Only a verb has an object position: replacement="${text}"`);
    parts.splice(objectIndex, 1);
  }
  const markedIndex = parts.findIndex((part) => part.startsWith('*'));
  const words = parts.map((part) => part.replace(/^\*/, ''));
  const invalidWord = words.find((word) => !WORD.test(word));
  if (invalidWord !== undefined) throw new Error(`Invalid replacement word: "${invalidWord}"`);
  const openerIndex = words.findIndex(
    (word, index) =>
      index > 0 &&
      (POSTMODIFIER_OPENER.test(word) || (word.endsWith('ing') && words[index - 1] === 'person')),
  );
  const phraseHead = wordClass === 'n' && openerIndex > 0 ? openerIndex - 1 : words.length - 1;
  const head = markedIndex >= 0 ? markedIndex : wordClass === 'v' ? 0 : phraseHead;
  return objectIndex > 0 && objectIndex < words.length ? { words, head, objectIndex } : { words, head };
}

/** Returns the headword of a pattern: the first alternative of each required word. */
export const getHeadword = ({ pattern }: Pattern): string =>
  pattern
    .filter(({ optional }) => !optional)
    .map(({ words }) => words[0])
    .join(' ');

/** Returns the stable identifier of a replacement: its word class and words, such as `v:find _ out`. */
export function getReplacementId(
  { words, objectIndex }: Replacement,
  wordClass: WordClass | undefined,
): string {
  return `${wordClass ?? 'x'}:${(objectIndex ? words.toSpliced(objectIndex, 0, '_') : words).join(' ')}`;
}
