import { createWordSet } from './word-set.ts';

/** Abbreviations that precede their head, so their period never ends a sentence. */
const LEADING =
  createWordSet(`mr mrs ms mx messrs mme mlle prof rev revd hon gov sen pres lt sgt cpl capt cmdr
  adm supt insp mt e.g i.e cf viz vs approx incl excl esp attn`);

/** Titles that are also ordinary words in lower case. */
const CAPITALISED_LEADING = createWordSet('gen col rep maj fr ft');

/** Ordinary words, unless a number follows: "No. 4", but "I said no. Then". */
const BEFORE_NUMBER =
  createWordSet(`no nos fig figs p pp vol vols ch chap sec art para paras ext tel ref eq ed
  op ca c b d r reg sch max min est s ss sect cl pt rm apt eqs refs sat`);

const CALENDAR = createWordSet(
  'jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri',
);

/** Phrase-final abbreviations, after which a capitalised word usually starts a sentence. */
const TRAILING = createWordSet('etc a.m p.m ibid al');

/** Abbreviations that occur inside names as often as at the end of a sentence. */
const NAME_PARTS = createWordSet('dr st jr sr inc ltd co corp bros dept univ ave rd blvd esq v assn govt');

export type AbbreviationKind = 'leading' | 'trailing' | 'name';

const DOTTED = /^(?:\p{L}{1,2}\.)+\p{L}{1,2}$/u;
const ACRONYM = /^(?!MRS?$|DR$)[A-Z]{2,}$/;
const CAPITALS_NEXT = /^\s*[\p{Lu}\d](?!\p{Ll}| \p{Ll})/u;
// A lone "I" is far more often the pronoun.
const NUMBER_NEXT = /^\s*(?:\d|(?!I\b)[IVX]+\b)/;
const PHRASE_CONTINUATION = /^(?:[,;–-]|\)\s+\p{Ll})/u;

/** Classifies `word` before a period; undefined if it is no abbreviation. `followingText` starts after the period. */
export function classifyAbbreviation(word: string, followingText: string): AbbreviationKind | undefined {
  const key = word.toLowerCase();
  const capitalised = word !== key;
  // "MS" and "SEN" are titles only in text that is all capitals.
  if (ACRONYM.test(word) && /^\s/.test(followingText) && !CAPITALS_NEXT.test(followingText)) return undefined;
  if (LEADING.has(key) && (capitalised || key !== 'ms')) return 'leading';
  if (capitalised && CAPITALISED_LEADING.has(key)) return 'leading';
  if (BEFORE_NUMBER.has(key) && NUMBER_NEXT.test(followingText) && !/^[BCD]$/.test(word)) return 'leading';
  if (TRAILING.has(key)) return 'trailing';
  if (capitalised && CALENDAR.has(key)) return 'name';
  if (NAME_PARTS.has(key) || DOTTED.test(word) || (capitalised && word.length === 1)) return 'name';
  return word.length <= 4 && PHRASE_CONTINUATION.test(followingText) ? 'name' : undefined;
}
