import type { Span } from '../text/span.ts';
import { tokenize, type Token } from '../text/tokens.ts';
import { createWordSet } from '../text/word-set.ts';
import { getAllBaseForms, inflect } from './inflect.ts';

/** Words that look inflected, but whose stem is a different word. */
const UNINFLECTED_WORDS = createWordSet('news goods premises odds thanks customs evening morning during its');
/** The forms whose initial letter differs from their lemma's. Other initials must be equal, which is a fast rejection. */
const SUPPLETIVE_FORMS = createWordSet('am is are was were went ate');
/** A term such as "IT" or "WHO", which is also a word in lower case. */
const SHORT_ACRONYM = /^\p{Lu}{2,4}s?$/u;

export interface TermOptions {
  /** The tag of each token. Tags exclude matches such as "us" for "used". */
  tags?: readonly string[];
  /** Whether an acronym of up to four letters matches only in upper case. */
  matchesAcronymCase?: boolean;
}

/** Returns the candidate positive degrees of a comparative or superlative `word`. */
export function getPositiveDegrees(word: string): string[] {
  const stem = word.replace(/e(?:r|st)$/, '');
  return [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`].filter(
    (base) => base.length > 2 && (inflect(base, 'JJR') === word || inflect(base, 'JJS') === word),
  );
}

/** Bounds the memory of each cache. Every term of a word list is matched against every token. */
const MAX_CACHE_SIZE = 20_000;

function memoize<Value>(compute: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    let value = cache.get(text);
    if (value === undefined) {
      if (cache.size >= MAX_CACHE_SIZE) cache.clear();
      cache.set(text, (value = compute(text)));
    }
    return value;
  };
}

export const getTermTokens: (term: string) => readonly Token[] = memoize(tokenize);
const getCachedBaseForms = memoize(getAllBaseForms);

function getLemmas(key: string, isAdjective: boolean): string[] {
  if (UNINFLECTED_WORDS.has(key)) return [key];
  return isAdjective ? [...getCachedBaseForms(key), ...getPositiveDegrees(key)] : getCachedBaseForms(key);
}

/** Returns a lemma of which `key` and `termKey` are both forms, preferring `termKey`. `tag` is the tag of `key`. */
export function findSharedLemma(key: string, termKey: string, tag = 'NN'): string | undefined {
  if (key === termKey) return key;
  const isAdjective = tag.startsWith('JJ');
  const lemmas = getLemmas(key, isAdjective);
  if (lemmas.includes(termKey)) return termKey;
  if (!/^(?:NN|VB|JJ)/.test(tag)) return undefined;
  // An uninflected adjective is not a form of a noun or a verb: "fine" does not match "fined".
  const termLemmas =
    isAdjective && lemmas.length === 1 ? getPositiveDegrees(termKey) : getLemmas(termKey, isAdjective);
  return termLemmas.find((lemma) => lemmas.includes(lemma));
}

/** Returns the token spans that match `term` in any case and inflection: "purchased" and "purchase" match each other. */
export function findTerm(
  tokens: readonly Token[],
  term: string,
  { tags, matchesAcronymCase = false }: TermOptions = {},
): Span[] {
  const termTokens = getTermTokens(term);
  function matchesToken(index: number, { key, text }: Token): boolean {
    const token = tokens[index];
    if (token.key[0] !== key[0] && !SUPPLETIVE_FORMS.has(token.key) && !SUPPLETIVE_FORMS.has(key))
      return false;
    if (matchesAcronymCase && SHORT_ACRONYM.test(text) && !SHORT_ACRONYM.test(token.text)) return false;
    return findSharedLemma(token.key, key, tags?.[index]) !== undefined;
  }
  const spans: Span[] = [];
  for (let start = 0; termTokens.length > 0 && start + termTokens.length <= tokens.length; start++) {
    if (termTokens.every((termToken, offset) => matchesToken(start + offset, termToken)))
      spans.push({ start, end: start + termTokens.length });
  }
  return spans;
}

/** Returns the character spans of `text` that match any of `terms`. */
export function findTermsInText(text: string, terms: readonly string[], options?: TermOptions): Span[] {
  const tokens = terms.length > 0 ? tokenize(text) : [];
  return terms
    .flatMap((term) => findTerm(tokens, term, options))
    .map(({ start, end }) => ({ start: tokens[start].start, end: tokens[end - 1].end }));
}

/** Whether two words or phrases differ only in case and inflection. */
export const isSameLexeme = (a: string, b: string): boolean =>
  getTermTokens(a).length === getTermTokens(b).length && findTerm(getTermTokens(a), b).length > 0;

/** Returns `term` in lower case with each word in turn as each of its lemmas. Forms of one term share such a key. */
export function listLexemeKeys(term: string): string[] {
  const keys = getTermTokens(term).map(({ key }) => key);
  return keys.flatMap((key, index) =>
    getLemmas(key, false).map((lemma) => keys.with(index, lemma).join(' ')),
  );
}
