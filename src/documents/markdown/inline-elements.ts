import type { Span } from '../../text/span.ts';
import { applyEdits } from '../edits.ts';
import type { TextEdit } from '../model.ts';
import { INLINE_PARSERS, normalizeLabel, type TextFormatName } from './parsers.ts';

export interface InlineElement extends Span {
  name: string;
  children: InlineElement[];
}

/** The destination of each link reference definition, by normalized label. */
export type LinkDefinitions = ReadonlyMap<string, string>;

/** `@lezer/markdown` leaves `children` out of its public type. */
interface ParserElement {
  type: number;
  from: number;
  to: number;
  children?: readonly ParserElement[];
}

/** Matching delimiters takes quadratic time, so a paragraph with more is parsed in chunks. */
const MAX_CHUNK_DELIMITERS = 400;
const DELIMITER_OR_STOP = /[*_~[\]<`]|[.!?]\s/g;
const BRACKET_OR_LITERAL = /[[\]]|\\.|`[^`]*`/g;
const MAX_LABEL_LENGTH = 999;

/** The parser takes any bracketed text for a link, so a pair with no destination or definition becomes parentheses. */
function maskLiteralBrackets(text: string, definitions: LinkDefinitions): string {
  const masks: TextEdit[] = [];
  const starts: number[] = [];
  for (const { 0: match, index } of text.matchAll(BRACKET_OR_LITERAL)) {
    if (match === '[') starts.push(index);
    const start = match === ']' ? starts.pop() : undefined;
    if (start === undefined || text[start - 1] === ']' || /[([]/.test(text.charAt(index + 1))) continue;
    if (index - start <= MAX_LABEL_LENGTH && definitions.has(normalizeLabel(text.slice(start + 1, index))))
      continue;
    masks.push({ start, end: start + 1, text: '(' }, { start: index, end: index + 1, text: ')' });
  }
  return applyEdits(text, masks);
}

/** Cuts after a sentence once a chunk has half of `MAX_CHUNK_DELIMITERS`, or else at the limit. */
function* findChunks(text: string): Generator<Span> {
  let [start, delimiterCount] = [0, 0];
  for (const { 0: match, index } of text.length > MAX_CHUNK_DELIMITERS
    ? text.matchAll(DELIMITER_OR_STOP)
    : []) {
    const isStop = match.length > 1;
    if (isStop ? delimiterCount < MAX_CHUNK_DELIMITERS / 2 : ++delimiterCount < MAX_CHUNK_DELIMITERS)
      continue;
    yield { start, end: index + 1 };
    [start, delimiterCount] = [index + 1, 0];
  }
  yield { start, end: text.length };
}

/** Parses the inline content of one block. */
export function parseInlineElements(
  text: string,
  format: TextFormatName,
  definitions: LinkDefinitions,
): InlineElement[] {
  const parser = INLINE_PARSERS[format];
  const convert = ({ type, from, to, children = [] }: ParserElement): InlineElement => ({
    name: parser.nodeSet.types[type].name,
    start: from,
    end: to,
    children: children.map(convert),
  });
  const masked = maskLiteralBrackets(text, definitions);
  return [...findChunks(masked)].flatMap(({ start, end }) =>
    parser.parseInline(masked.slice(start, end), start).map(convert),
  );
}
