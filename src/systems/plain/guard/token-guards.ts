import { findTerm } from '../../../syntax/terms.ts';
import type { Tree } from '../../../syntax/tree.ts';
import type { Enclosure } from '../../../text/enclosures.ts';
import { isNumberWord } from '../../../text/number-words.ts';
import type { Span } from '../../../text/span.ts';
import { isCapitalised } from '../../../text/tokens.ts';
import { createWordSet } from '../../../text/word-set.ts';

export type Guard =
  'number' | 'unit' | 'name' | 'quotation' | 'verbatim' | 'citation' | 'protected' | 'term' | 'mention';

/** For each token, why it may not change, if it may not. */
export type Guards = (Guard | undefined)[];

const UNITS =
  createWordSet(`second minute hour day week fortnight month year decade century metre meter kilometre
  kilometer centimetre centimeter millimetre millimeter mile yard foot inch acre hectare litre liter millilitre
  milliliter gallon pint gram kilogram milligram microgram ounce pound stone ton tonne degree percent cent unit
  dollar euro penny pence calorie volt watt byte mg g kg mcg ml l cm mm km m min`);

/** Ordinary words that are also given names, which are ambiguous in sentence-initial position. */
const GIVEN_NAMES =
  createWordSet(`prudence constance felicity verity charity chastity temperance patience clemency
  amity ernest earnest frank grant sage grace faith hope joy victor miles chase pierce reed dale glen heath
  harmony melody serenity destiny liberty justice mercy honor honour noble august ward wade bliss clement`);
const ABSTRACT_ENDING =
  /(?:tions?|sions?|ments?|[ae]nces?|ities|ures?|ness|itis|osis|a?emia|algia|ectomy|otomy|oscopy|opathy|plasty|oea|ants|ents|ees)$/;

/** Predicate nouns that identify a sentence-initial subject as a proper noun: "Venom is a band". */
const ENTITY_TYPE_NOUNS =
  createWordSet(`band film movie album song single novel book game series show play magazine company
  village town city ship character`);

const NAMING_WORDS = createWordSet('called termed named dubbed entitled titled aka');
const DEFINITION_PATTERN =
  /^(?:\(|(?:, )?(?:also|or|sometimes|often|commonly) (?:\S+ )?(?:known|called|termed|referred)|, or |means |refers? to|(?:is|are) (?:defined|(?:an?|the) (?:\S+ )?(?:term|word|name)))/;
const TITLE_FUNCTION_WORDS = createWordSet('of and for the in to on a an or with');
const ACRONYM = /^\p{L}?\p{Lu}[\p{L}\d-]*\p{Lu}[\p{L}\d]?$/u;

export const startsSentence = (tree: Tree, index: number): boolean =>
  tree.getKey(index - 1) === ':' || tree.tokens.findIndex((token) => token.kind !== 'symbol') === index;

function isName(tree: Tree, index: number): boolean {
  const { text, key } = tree.tokens[index];
  if (text === key || text === 'I') return false;
  if (!startsSentence(tree, index) || /.\p{Lu}/u.test(text) || GIVEN_NAMES.has(key)) return true;
  const next = TITLE_FUNCTION_WORDS.has(tree.getKey(index + 1)) && tree.isNoun(index) ? index + 2 : index + 1;
  const leadsName = next < tree.length && isCapitalised(tree.tokens[next].text);
  if (leadsName && /^(?:NN|JJ|VB[NG])/.test(tree.getTag(index))) return true;
  if (
    tree.getHead(index) === tree.root &&
    tree.findChild(tree.root, 'cop') > index &&
    ENTITY_TYPE_NOUNS.has(tree.getKey(tree.root))
  )
    return true;
  return tree.getTag(index).startsWith('NNP') && !ABSTRACT_ENDING.test(key);
}

const isNumber = (tree: Tree, index: number) =>
  /[\p{N}\p{Sc}%]/u.test(tree.getKey(index)) || isNumberWord(tree.getKey(index));

function findLexicalGuards(tree: Tree): Guards {
  let followsNumber = false;
  return tree.tokens.map(({ kind }, index) => {
    const isUnit = followsNumber && tree.isFormOf(index, UNITS);
    followsNumber = isNumber(tree, index);
    if (kind === 'verbatim') return 'verbatim';
    if (followsNumber) return 'number';
    return isUnit ? 'unit' : isName(tree, index) ? 'name' : undefined;
  });
}

/** The words that an acronym in brackets at `bracket` stands for. */
function findAcronymExpansion(tree: Tree, bracketIndex: number): Span | undefined {
  const acronym = tree.tokens.at(bracketIndex + 1)?.text ?? '';
  if (!ACRONYM.test(acronym) || !/^[),;]$/.test(tree.getKey(bracketIndex + 2))) return undefined;
  let letterCount = acronym.replace(/\P{Lu}/gu, '').length;
  let start = bracketIndex;
  while (letterCount > 0 && !tree.isBoundary(start - 1)) {
    if (!TITLE_FUNCTION_WORDS.has(tree.getKey(--start))) letterCount -= tree.getKey(start).split('-').length;
  }
  return { start, end: bracketIndex };
}

/** Returns the spans of terms that the sentence mentions or defines. Substitution would change the defined term. */
function findMentions(tree: Tree): Span[] {
  const spans: Span[] = [];
  const joinKeysFrom = (start: number) =>
    tree.tokens
      .slice(start, start + 6)
      .map((token) => token.key)
      .join(' ');
  const getTermSpan = (noun: number) => ({
    start: tree.getChildren(noun, 'amod', 'compound').at(0) ?? noun,
    end: noun + 1,
  });
  for (let index = 0; index < tree.length; index++) {
    const key = tree.getKey(index);
    const isNounOfNaming = key === 'word' || key === 'term' || key === 'phrase';
    const introducesTerm = isNounOfNaming
      ? tree.getKey(index - 1) === 'the'
      : NAMING_WORDS.has(key) || (key === 'as' && /^(?:known|to)$/.test(tree.getKey(index - 1)));
    if (introducesTerm) {
      let end = index + 1;
      while (/^(?:DT|NN|JJ|VB[NG]|CC)/.test(tree.getTag(end))) end++;
      spans.push({ start: index + 1, end });
    }
    if (key === 'keywords' || (key === 'terms' && tree.getKey(index - 1) === 'search'))
      spans.push({ start: index + 1, end: tree.length });
    if (!tree.isNoun(index) || !/^(?:[(,]|also|or|means|refers?|is|are)$/.test(tree.getKey(index + 1)))
      continue;
    const isGloss = tree.getKey(index + 1) !== '(' || tree.getHead(index) === tree.root;
    const isList = joinKeysFrom(index + 1).startsWith(', or') && tree.getHead(index) !== tree.root;
    if (isGloss && !isList && DEFINITION_PATTERN.test(joinKeysFrom(index + 1)))
      spans.push(getTermSpan(index));
  }
  return spans;
}

export function findGuards(
  tree: Tree,
  enclosures: readonly Enclosure[],
  fixedTerms: readonly Span[],
  protectedTerms: readonly string[],
): Guards {
  const guards = findLexicalGuards(tree);
  const setGuard = (span: Span | undefined, reason: Guard) =>
    span && guards.fill(reason, span.start, span.end);
  const setGuardIfAbsent = ({ start, end }: Span, reason: Guard) => {
    for (let index = start; index < end; index++) guards[index] ??= reason;
  };
  for (const span of fixedTerms) setGuardIfAbsent(span, 'term');
  for (const span of findMentions(tree)) setGuardIfAbsent(span, 'mention');
  for (const enclosure of enclosures) {
    if (enclosure.kind === 'quotation') setGuard(enclosure, 'quotation');
    else if (/\p{Lu}\P{Lu}{0,200}\b(?:1[6-9]|20)\d\d[a-z]?\b|et al|ibid/u.test(tree.getText(enclosure)))
      setGuard(enclosure, 'citation');
    else setGuardIfAbsent(findAcronymExpansion(tree, enclosure.start) ?? { start: 0, end: 0 }, 'term');
  }
  for (const term of protectedTerms)
    for (const span of findTerm(tree.tokens, term, { tags: tree.parse.tags })) setGuard(span, 'protected');
  return guards;
}
