import { classifyAbbreviation, type AbbreviationKind } from './abbreviations.ts';
import type { Span } from './span.ts';

/** `verbatim` is a URL, address, path or piece of code: one opaque token. */
export type TokenKind = 'word' | 'number' | 'verbatim' | 'symbol';

export interface Token extends Span {
  /** As written, but with straight quotes and without ligatures, soft hyphens or a line-end hyphen. */
  text: string;
  /** `text` in lower case: what models and rules match. */
  key: string;
  kind: TokenKind;
  abbreviation: AbbreviationKind | undefined;
}

const createStickyPattern = (...alternatives: RegExp[]) =>
  new RegExp(alternatives.map(({ source }) => source).join('|'), 'uy');

// Every quantifier that can backtrack is bounded, which keeps tokenisation linear.
const GAP = createStickyPattern(
  /[\s\u200b\u00ad\u2060]+/u,
  // A terminal colour code.
  /\p{Cc}\[[\d;]{0,20}m/u,
  /\[(?:\d[\d,–\s-]{0,20}|citation\s{1,9}needed|note\s\d+|\^\w{1,20})\](?!\()/u,
);
const VERBATIM = createStickyPattern(
  /`[^`\n]{1,500}`/u,
  /(?:[a-z]{2,10}:\/\/|www\.|mailto:|doi:)[^\s<>"“”]*[^\s<>"“”'’.,;:!?)\]*]/u,
  /[\p{L}\p{N}][\p{L}\p{N}._%+-]{0,63}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/u,
  /(?<![\p{L}\p{N})])(?:[A-Za-z]:\\|\\\\|~?\/(?=[\w.])|\.{1,2}\/)[^\s"“”]*[\w/\\]/u,
  /(?<![\p{L}\p{N}-])(?:--|[@#$](?=[A-Za-z]))[A-Za-z][\w-]*/u,
  /[A-Za-z_][\w.]{0,60}\((?:\)|(?!e?s\))[\w.,"' ]{1,40}\)(?=[;.]\w|;))/u,
  /[A-Za-z\d]{1,40}(?:_+[A-Za-z\d]+)+(?:\.[a-z]+)*/u,
  /[A-Za-z][\w-]{0,60}(?:\.[a-z][a-zA-Z\d-]+)+(?:\/[\w/.-]*[\w/])?/u,
);
const NUMBER = /\d+(?:[.,:/]\d+)+(?:-?\p{L}+(?:[-\u00ad]\p{L}+)*)?/uy;
const DOTTED_WORD = /(?:\p{L}{1,2}\.){1,6}\p{L}{1,2}(?:\.?-\p{L}+|(?![\p{L}\p{N}]))/uy;
const ADDRESS_AHEAD = /\S{1,64}@/y;
const LETTERS = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/uy;
/** Characters that join the parts of one word. "Short-" before "and long-term" is not line-end hyphenation. */
const JOINER = createStickyPattern(
  /[-‐‑'’ʼ&\u00ad\u200b\u2060](?=[\p{L}\p{N}])/u,
  /(?<=\p{L})[-‐\u00ad][^\S\r\n]*(?:\r\n?|\n)[^\S\r\n]*(?=[\p{L}\p{N}])(?!(?:and|or)\s)/u,
);
/** A hyphen that belongs to its word even at the end of a line: "self-employed", "Anglo-Saxon". */
const LEXICAL_HYPHEN =
  /(\b(?:[Ss]elf|[Nn]on|[Ww]ell|\w{3,5}ty)[-‐]|\p{Ll}[-‐](?=\s+\p{Lu})|[-‐](?=\s+\d))\s+/gu;
const SYMBOL =
  /\.{2,}|-{2,}|\p{RI}\p{RI}|[^](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d[^\s]){0,32}/uy;
const CLITIC = /(?<=.)(?:n['’ʼ]t|['’ʼ](?:s|re|ve|ll|d|m))$/i;
const NEEDS_NORMALIZATION = /[^ -~]/;

function normalizeToken(rawText: string, kind: TokenKind): string {
  if (!NEEDS_NORMALIZATION.test(rawText)) return rawText;
  const joined =
    kind === 'verbatim' ? rawText : rawText.replace(LEXICAL_HYPHEN, '$1').replace(/[-‐\u00ad]\s+/g, '');
  return joined
    .normalize(kind === 'word' ? 'NFKC' : 'NFC')
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-')
    .replace('…', '...');
}

const [SPACE, COMMA] = [0x20, 0x2c];
const isLowercaseAscii = (code: number) => code >= 0x61 && code <= 0x7a;
const isSpacedComma = (source: string, offset: number) =>
  offset + 1 < source.length &&
  source.charCodeAt(offset) === COMMA &&
  source.charCodeAt(offset + 1) === SPACE;

/** Fast path for the 90% of tokens that are ASCII letters or a comma before a space: no regex or normalisation. */
function scanSimpleToken(source: string, start: number): Token | undefined {
  if (isSpacedComma(source, start)) {
    return { start, end: start + 1, text: ',', key: ',', kind: 'symbol', abbreviation: undefined };
  }
  let end = start;
  let hasCapital = false;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (code === SPACE || isSpacedComma(source, end)) break;
    if (isLowercaseAscii(code)) continue;
    // Bit 0x20 converts an ASCII upper-case letter to lower case.
    if (!isLowercaseAscii(code | 0x20)) return undefined;
    hasCapital = true;
  }
  const text = source.slice(start, end);
  return {
    start,
    end,
    text,
    key: hasCapital ? text.toLowerCase() : text,
    kind: 'word',
    abbreviation: undefined,
  };
}

/**
 * Splits text into tokens that keep their spans. Hyphenated words stay whole; "n't" and "'s" stand apart.
 * White space and footnote marks lie in the gaps between tokens.
 */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let offset = 0;
  const matchEnd = (pattern: RegExp, from = offset) => {
    pattern.lastIndex = from;
    return pattern.test(source) ? pattern.lastIndex : 0;
  };
  const emitToken = (end: number, kind: TokenKind, abbreviation?: AbbreviationKind) => {
    const text = normalizeToken(source.slice(offset, end), kind);
    tokens.push({ start: offset, end, text, key: text.toLowerCase(), kind, abbreviation });
    offset = end;
  };
  const findWordEnd = () => {
    let end = matchEnd(LETTERS);
    for (let joined; end && (joined = matchEnd(JOINER, end));) end = matchEnd(LETTERS, joined);
    return end;
  };
  const emitWord = (end: number) => {
    const word = source.slice(offset, end);
    const hasPeriod = source[end] === '.' && source[end + 1] !== '.';
    const abbreviation = hasPeriod
      ? classifyAbbreviation(normalizeToken(word, 'word'), source.slice(end + 1, end + 17))
      : undefined;
    if (abbreviation) return emitToken(end + 1, 'word', abbreviation);
    const cliticLength = CLITIC.exec(word)?.[0].length ?? 0;
    emitToken(end - cliticLength, /^\d/.test(word) ? 'number' : 'word');
    if (cliticLength) emitToken(end, 'word');
  };

  while (offset < source.length) {
    let end: number;
    let token: Token | undefined;
    if (source.charCodeAt(offset) === SPACE) offset++;
    else if ((token = scanSimpleToken(source, offset))) {
      tokens.push(token);
      offset = token.end;
    } else if ((end = matchEnd(GAP))) offset = end;
    else if ((end = matchEnd(DOTTED_WORD)) && !matchEnd(ADDRESS_AHEAD)) emitWord(end);
    else if ((end = matchEnd(VERBATIM))) emitToken(end, 'verbatim');
    else if ((end = matchEnd(NUMBER))) emitToken(end, 'number');
    else if ((end = findWordEnd())) emitWord(end);
    else emitToken(matchEnd(SYMBOL), 'symbol');
  }
  return tokens;
}

/** The lower-case words that models are trained on. */
export const getTokenKeys = (source: string): string[] => tokenize(source).map((token) => token.key);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

export const capitalise = (text: string): string => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
