import type { Span } from './span.ts';
import type { Token } from './tokens.ts';

/** A quotation or bracket, as a token span that includes its delimiters. */
export interface Enclosure extends Span {
  kind: 'quotation' | 'bracket';
  /** False if a delimiter is missing, in which case the span extends to the start or end of the text. */
  closed: boolean;
}

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '"': '"', "'": "'", '«': '»' }));
const BEFORE_OPENING = /[\s([—–*_"“‘:-]/;
const MAX_NESTING_DEPTH = 8;
/** What follows the apostrophe of "'90s" or "rock 'n' roll". */
const ELIDED = /^(?:\d0s|tis|twas|em|n|til)$/;
/** What comes before the apostrophe of "the tenants' rights" or "goin' home". */
const BEFORE_APOSTROPHE = /(?:s|in|^n)$/;

function isOpeningDelimiter(source: string, { start, end, text }: Token): boolean {
  if (text !== '"' && text !== "'") return CLOSERS.has(text);
  if ('“‘„'.includes(source[start])) return true;
  if ('”’'.includes(source[start])) return false;
  return (start === 0 || BEFORE_OPENING.test(source[start - 1])) && /\S/.test(source[end] ?? ' ');
}

function isElision(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1];
  return next?.start === tokens[index].end && ELIDED.test(next.key);
}

/** The quotations and brackets among the tokens of `source`, nested ones included. */
export function findEnclosures(source: string, tokens: readonly Token[]): Enclosure[] {
  const enclosures: Enclosure[] = [];
  const openerStack: number[] = [];
  const addEnclosure = (start: number, end: number, delimiter: string, closed: boolean) =>
    enclosures.push({ start, end, kind: '([)]'.includes(delimiter) ? 'bracket' : 'quotation', closed });

  // The last single-quoted enclosure, if its closing delimiter may be an apostrophe.
  let ambiguousQuotation: Enclosure | undefined;

  tokens.forEach((token, index) => {
    if (token.kind !== 'symbol') return;
    const isSingle = token.text === "'";
    const mayBeApostrophe = isSingle && BEFORE_APOSTROPHE.test(tokens[index - 1]?.key ?? '');
    const depth = openerStack.findLastIndex((opener) => CLOSERS.get(tokens[opener].text) === token.text);
    if (isSingle && isElision(tokens, index)) return;
    if (isOpeningDelimiter(source, token)) {
      if (openerStack.push(index) > MAX_NESTING_DEPTH) openerStack.shift();
      if (isSingle) ambiguousQuotation = undefined;
    } else if (depth >= 0) {
      addEnclosure(openerStack[depth], index + 1, token.text, true);
      openerStack.length = depth;
      if (mayBeApostrophe) ambiguousQuotation = enclosures.at(-1);
    } else if (isSingle && ambiguousQuotation && !mayBeApostrophe) {
      ambiguousQuotation.end = index + 1;
      ambiguousQuotation = undefined;
    } else if (token.text === '"' && tokens[index - 1]?.kind !== 'number') {
      // After a number it means inches. After a space it can only open.
      if (/\S/.test(source[token.start - 1] ?? ' '))
        addEnclosure(enclosures.at(-1)?.end ?? 0, index + 1, '"', false);
      else openerStack.push(index);
    }
  });
  for (const opener of openerStack) {
    // A lone straight apostrophe is more often an elision than a quotation.
    if (source[tokens[opener].start] !== "'") addEnclosure(opener, tokens.length, tokens[opener].text, false);
  }
  return enclosures;
}
