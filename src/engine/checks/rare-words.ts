import { isEnglishProse } from '../../systems/plain/analyse/english.ts';
import type { Plain } from '../../systems/plain/system.ts';
import type { Simplifier } from '../../systems/simplifier.ts';
import { getAllBaseForms } from '../../syntax/inflect.ts';
import type { Annotation } from '../../text/annotations.ts';
import { overlaps } from '../../text/span.ts';
import { isCapitalised, tokenize, type Token } from '../../text/tokens.ts';
import { isCommon, type WordLookup } from '../review.ts';

/** A word is rare below this log10 unigram probability. */
const MAX_RARE_LOG_PROBABILITY = -5;
const MIN_RARE_WORD_LENGTH = 5;
const MIN_STEM_LENGTH = 4;
/** Affixes that a reader who knows the stem can work out. */
const PREFIX = /^(?:un|re|non|pre)/;
const SUFFIX = /(?:ly|ness|able|less|ful|er|est|ing|ship)$/;

function listStems(word: string): string[] {
  const stem = word.replace(SUFFIX, '');
  const suffixStems =
    stem === word ? [] : [stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$|al$/, '$1')];
  return [word.replace(PREFIX, ''), ...suffixStems].filter((other) => other !== word);
}

/** Whether `word` is an easy word with up to `affixCount` affixes, or a compound of two easy words. */
function isTransparent(word: string, lookup: WordLookup, affixCount = 2): boolean {
  const isEasy = (text: string) => text.length >= MIN_STEM_LENGTH && !lookup.isHard({ kind: 'word', text });
  if (
    isEasy(word) ||
    Array.from(word).some((_, index) => isEasy(word.slice(0, index)) && isEasy(word.slice(index)))
  )
    return true;
  return (
    affixCount > 0 &&
    getAllBaseForms(word)
      .flatMap(listStems)
      .some((stem) => isTransparent(stem, lookup, affixCount - 1))
  );
}

/** Bounds the cost of `isTransparent`. No English word is longer. */
const MAX_WORD_LENGTH = 45;

function findRareWords(text: string, { dictionary, language }: Plain['models'], lookup: WordLookup): Token[] {
  const tokens = tokenize(text);
  const isRare = (token: Token, key: string) =>
    key.length >= MIN_RARE_WORD_LENGTH &&
    key.length <= MAX_WORD_LENGTH &&
    lookup.isHard({ kind: token.kind, text: key }) &&
    isCommonSpelling(key) &&
    dictionary.findEntries([{ ...token, key }]).length === 0 &&
    language.computeLog10Probability([key], { wholeSentence: false }) < MAX_RARE_LOG_PROBABILITY &&
    !isTransparent(key, lookup);
  // A name in lower case, such as "gmail", is still a name.
  const isCommonSpelling = (key: string) => (lookup.getUsualForm(key) ?? key) === key;
  const rareWords = tokens.filter((token, index) => {
    const { key } = token;
    const hasPositionalCapital =
      index === 0 && !isCapitalised(tokens[1]?.text ?? '') && isCommon(key, lookup);
    if (token.text !== key && !hasPositionalCapital) return false;
    const isInPath = /[/\\=_@#]/.test(text.charAt(token.start - 1) + text.charAt(token.end));
    return !isInPath && !key.includes('-') && isRare(token, key);
  });
  return rareWords.length > 0 && isEnglishProse(text, tokens) ? rareWords : [];
}

/** Wraps `plain` so that its annotations also mark the rare words that have no dictionary entry. */
export const addRareWords = (plain: Plain, lookup: WordLookup): Simplifier => ({
  featureNames: plain.featureNames,
  prepare: (settings) => plain.prepare(settings),
  async simplify(text, settings, context) {
    const result = await plain.simplify(text, settings, context);
    if (settings.annotate === false) return result;
    const { annotations = [] } = result;
    const added = findRareWords(text, plain.models, lookup)
      .filter((token) => !annotations.some((annotation) => overlaps(annotation, token)))
      .map(({ start, end }): Annotation => ({
        start,
        end,
        senses: [],
        isRare: true,
        isEnclosed: false,
        suggestions: [],
      }));
    return added.length === 0
      ? result
      : { ...result, annotations: [...annotations, ...added].sort((a, b) => a.start - b.start) };
  },
});
