import { tokenize, type Token } from '../../../text/tokens.ts';

const ESCAPES: Record<string, string> = { '-LRB-': '(', '-RRB-': ')', '``': '"', "''": '"' };
const ESCAPED = /(?<!\S)(?:-[LR]RB-|``|'')(?!\S)/g;
const CLITIC = /^(?:s|re|ve|ll|d|m)$/;

/** Tokens that also read text in the Penn Treebank's style, as research corpora have it: `-LRB-`, `Ann 's`. */
export function readTokens(text: string): Token[] {
  const escapeEnds = new Map<number, number>();
  const unescaped = text.replace(ESCAPED, (escape: string, start: number) => {
    escapeEnds.set(start, start + escape.length);
    return ESCAPES[escape].padEnd(escape.length);
  });
  const tokens: Token[] = [];
  for (const token of tokenize(unescaped)) {
    const last = tokens.at(-1);
    if (
      last?.key === "'" &&
      last.end === token.start &&
      text[last.start - 1] === ' ' &&
      CLITIC.test(token.key)
    ) {
      Object.assign(last, { end: token.end, text: `'${token.text}`, key: `'${token.key}`, kind: 'word' });
    } else {
      token.end = escapeEnds.get(token.start) ?? token.end;
      tokens.push(token);
    }
  }
  return tokens;
}
