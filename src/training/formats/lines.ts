import { SPECIAL_WORDS } from '../../models/tables.ts';

/** Creates the error for a line that violates `format`. */
export function createFormatError(format: string, lineNumber: number, message: string): Error {
  return new Error(`Line ${lineNumber} of the ${format}: ${message}.`);
}

/** Splits on ASCII whitespace only: in these formats a no-break space is part of a word. */
export const splitFields = (text: string): string[] => text.match(/[^ \t\r\n\ufeff]+/g) ?? [];

/** Yields each non-blank line with its one-based line number. */
export function* enumerateLines(lines: Iterable<string>): Generator<[line: string, lineNumber: number]> {
  let lineNumber = 0;
  for (const line of lines) {
    lineNumber++;
    if (/\S/.test(line)) yield [line, lineNumber];
  }
}

/** Formats `score` with seven significant digits, the precision of a 32-bit float. */
export const formatScore = (score: number): string => String(Number(score.toPrecision(7)));

/** The characters that Moses's tokeniser encodes as entities, in its tables and their language model. */
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '|': '&#124;',
  '<': '&lt;',
  '>': '&gt;',
  "'": '&apos;',
  '"': '&quot;',
  '[': '&#91;',
  ']': '&#93;',
};
const CHARACTERS: Record<string, string | undefined> = {
  ...Object.fromEntries(Object.entries(ENTITIES).map(([character, entity]) => [entity, character])),
  // Written by early versions of Moses.
  '&bar;': '|',
  '&bra;': '[',
  '&ket;': ']',
};

/** Encodes `word` as Moses's tokeniser does. The sentence markers and `<unk>` are not text, so they stay. */
export const escapeWord = (word: string): string =>
  SPECIAL_WORDS.some((special) => special === word)
    ? word
    : word.replace(/[&|<>'"[\]]/g, (character) => ENTITIES[character]);

/** Decodes in one pass, so that `&amp;lt;` becomes `&lt;`. */
export const unescapeWord = (word: string): string =>
  word.replace(/&#?\w+;/g, (entity) => CHARACTERS[entity] ?? entity);
