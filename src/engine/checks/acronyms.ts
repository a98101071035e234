import type { Span } from '../../text/span.ts';
import { isCapitalised, type Token } from '../../text/tokens.ts';
import { createWordSet } from '../../text/word-set.ts';
import type { WordLookup } from '../review.ts';

const ACRONYM = /^[A-Z][A-Z&]{0,4}[A-Z]s?$/;
const ROMAN_NUMERAL = /^X{0,3}(?:IX|IV|V?I{0,3})$/;
/** Acronyms that are better known than their full forms. */
const FAMILIAR_ACRONYMS =
  createWordSet(`UK US USA EU UN TV OK AM PM ID PDF DVD CD USB GPS DNA HIV AIDS BBC NHS FBI CIA NASA NATO FAQ PC IT
  PIN ATM CEO SMS URL WIFI AI DC NYC COVID ZIP KB MB GB BC AD PS CV VIP DIY MRI VAT HTML`);
const LINK_WORDS = createWordSet("of and for the in on to & 's");
const DEFINITION_AHEAD =
  /^(?:stands? for|is short for|means|refers? to|(?:is|are) (?:an?|the|our)|, (?:or|an?|the|which stands)|[-–—:=] \p{L})/u;
const MAX_NAME_WORDS = 8;

const isUpperCase = (token?: Token) => token !== undefined && /^\p{Lu}{2,}$/u.test(token.text);
const getAcronym = ({ text }: Token) => text.replace(/s$/, '');

/** Whether the token at `index` is in a run of capitals, such as a heading, or is an ordinary word in capitals. */
function isEmphasis(tokens: readonly Token[], index: number, lookup: WordLookup): boolean {
  const isWord = (token?: Token) =>
    token !== undefined &&
    isUpperCase(token) &&
    lookup.getUsualForm(token.key) !== undefined &&
    lookup.getUsualForm(token.key) !== token.text &&
    !lookup.isHard({ kind: 'word', text: token.key }) &&
    (token.key.length > 3 || lookup.getUsualForm(token.key) === token.key);
  const words = tokens.filter(({ kind }) => kind === 'word');
  return isWord(tokens[index]) || (words.length > 1 && words.every(({ text }) => !/\p{Ll}/u.test(text)));
}

/** Whether the acronym at `index` is in brackets after a phrase, or is followed by its definition. */
function isDefined(tokens: readonly Token[], index: number): boolean {
  const joinKeys = (start: number, end: number) =>
    tokens
      .slice(Math.max(start, 0), end)
      .map(({ key }) => key)
      .join(' ');
  const after = joinKeys(index + 1, index + 6);
  const isBracketed =
    /\p{L} \((?: or| the)?(?: ")?$/u.test(joinKeys(index - 4, index)) && /^(?:" )?[),;]/.test(after);
  const isIntroduced = /(?:known as|called|, or|aka)(?: the| an?)?(?: ")?$/.test(joinKeys(index - 4, index));
  const isExpanded =
    /^\( \p{L}\S* \p{L}/u.test(after) || (after.startsWith('( ') && after[2] === tokens[index].key[0]);
  const opensSentence = index === 0 || (index === 1 && /^(?:the|an?)$/.test(tokens[0].key));
  return (
    isBracketed ||
    isIntroduced ||
    isExpanded ||
    /^stands? for/.test(after) ||
    (opensSentence && DEFINITION_AHEAD.test(after))
  );
}

/** Returns the initials of every part of a capitalised name, with and without its link words. */
function listInitials(tokens: readonly Token[]): string[] {
  return tokens.flatMap((_, start) => {
    const initials: string[] = [];
    let [withLinks, withoutLinks] = ['', ''];
    for (const { text, key } of tokens.slice(start, start + MAX_NAME_WORDS)) {
      if (LINK_WORDS.has(key) && withLinks) withLinks += text[0].toUpperCase();
      else if (isCapitalised(text) && !ACRONYM.test(text)) {
        const letters = text.replace(/[^A-Z]/g, '');
        initials.push((withLinks += letters), (withoutLinks += letters));
      } else break;
    }
    return initials.filter(({ length }) => length > 1);
  });
}

/** Returns the token span of each unfamiliar acronym, and the acronyms that `tokens` define or spell out. */
export function findAcronyms(
  tokens: readonly Token[],
  lookup: WordLookup,
): { uses: Span[]; explained: string[] } {
  const indexes = [...tokens.keys()].filter((index) => {
    const token = tokens[index];
    if (token.kind !== 'word' || !ACRONYM.test(token.text)) return false;
    const acronym = getAcronym(token);
    // Letters beside digits are part of a code, such as the postcode "LS1 4AP" or the form "SF 182".
    const isCode = /^\d\S*\d/.test(tokens[index + 1]?.text ?? '') && acronym.length === 2;
    return (
      !FAMILIAR_ACRONYMS.has(acronym) &&
      !ROMAN_NUMERAL.test(acronym) &&
      !isCode &&
      !isEmphasis(tokens, index, lookup)
    );
  });
  return {
    uses: indexes.map((index) => ({ start: index, end: index + 1 })),
    explained: [
      ...indexes.filter((index) => isDefined(tokens, index)).map((index) => getAcronym(tokens[index])),
      ...new Set(listInitials(tokens)),
    ],
  };
}
