import { greatest } from 'd3-array';
import { realizeReplacement, UNCOUNTABLE } from '../../../lexicon/realization.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import { UNKNOWN_WORD } from '../../../models/tables.ts';
import { getBaseForms, hasInflectedComparative, inflect } from '../../../syntax/inflect.ts';
import { findSharedLemma, findTerm, getPositiveDegrees, getTermTokens } from '../../../syntax/terms.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { resolveVerbTag } from '../../../syntax/usage.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import { isCapitalised } from '../../../text/tokens.ts';
import { startsSentence } from '../guard/token-guards.ts';
import { createMatch } from './providers.ts';
import { createProposal, type OptionProvider } from './substitution.ts';

const VERB_TAGS = ['VBZ', 'VBG', 'VBD', 'VBN'];
const POSTMODIFIER_OPENER = /^(?:of|for|in|on|to|from|with|about|who|that)$/;

const listLemmas = (word: string, tag: string) =>
  tag.startsWith('JJ') ? getPositiveDegrees(word) : getBaseForms(word, tag);

/** Whether `word` is the form of `lemma` for `tag`, allowing for the British spelling of "cancelled". */
const isForm = (word: string, lemma: string, tag: string) =>
  inflect(lemma, tag) === word || inflect(lemma, tag) === word.replace(/ll(?=ed$|ing$)/, 'l');

/** Returns the tag that inflects `lemma` to the token at `index`. Morphology decides, and the tagger breaks ties. */
function findFormTag(tree: Tree, index: number, lemma: string): string {
  const [key, tag] = [tree.getKey(index), resolveVerbTag(tree, index)];
  if (inflect(lemma, tag) === key) return tag;
  const tags = tree.isVerb(index) ? [tag, ...VERB_TAGS] : ['NNS', 'JJR', 'JJS', 'VBG', 'VBN'];
  return tags.find((other) => isForm(key, lemma, other)) ?? tag;
}

/** The index of the word of a phrase that takes the inflection for `tag`. */
function findHeadIndex(words: readonly string[], tag: string): number {
  if (tag.startsWith('VB')) return 0;
  const openerIndex = words.findIndex((word, index) => index > 0 && POSTMODIFIER_OPENER.test(word));
  return (openerIndex > 0 ? openerIndex : words.length) - 1;
}

/** Returns the lemma of `word` if it has the inflection that `termKey` has as a form of `termLemma`. */
function findParallelLemma(
  language: LanguageModel,
  word: string,
  termKey: string,
  termLemma: string,
  tag: string,
) {
  if (termKey === termLemma) return word;
  const tags = tag.startsWith('VB') ? VERB_TAGS : tag.startsWith('JJ') ? ['JJR', 'JJS'] : ['NNS'];
  const lemmas = tags
    .filter((other) => isForm(termKey, termLemma, other))
    .flatMap((other) => listLemmas(word, other).filter((lemma) => isForm(word, lemma, other)));
  // Candidates include non-words, such as "starte" for "started".
  return greatest(lemmas, (lemma) =>
    language.computeLog10Probability([lemma, ',', inflect(lemma, 'VBZ')], { wholeSentence: false }),
  );
}

/** Returns `words` with the lemma at `headIndex` inflected for `tag`, or undefined if it has no such form. */
function inflectPhrase(
  language: LanguageModel,
  words: string[],
  headIndex: number,
  tag: string,
): string[] | undefined {
  const lemma = words[headIndex];
  const isKnown = (word: string) => language.vocabulary.getId(word) !== UNKNOWN_WORD;
  if (
    tag.startsWith('VB') &&
    isKnown(lemma) &&
    !VERB_TAGS.slice(1).some((other) => isKnown(inflect(lemma, other)))
  )
    return undefined;
  const isPlural = !/[su]s$/.test(lemma) && getBaseForms(lemma, 'NNS').slice(1).some(isKnown);
  if (tag === 'NNS' && (isPlural || UNCOUNTABLE.has(lemma))) return words;
  if (/^JJ[RS]$/.test(tag) && (words.length > 1 || !hasInflectedComparative(lemma)))
    return [tag === 'JJR' ? 'more' : 'most', ...words];
  return words.with(headIndex, inflect(lemma, tag));
}

/** Returns the words of `to` in the form that `span` has of `from`, or undefined if the pair has no such form. */
function inflectReplacement(language: LanguageModel, tree: Tree, span: Span, from: string, to: string) {
  const words: string[] = to.match(/\S+/g) ?? [];
  const termKeys = getTermTokens(from).map(({ key }) => key);
  const inflectedOffsets = [...termKeys.keys()].filter(
    (offset) => tree.getKey(span.start + offset) !== termKeys[offset],
  );
  if (words.length === 0) return words;
  if (inflectedOffsets.length > 1) return undefined;
  const isExact = inflectedOffsets.length === 0;
  const [headOffset = 0] = inflectedOffsets;
  const [index, termKey] = [span.start + headOffset, termKeys[headOffset]];
  // An exact match needs inflection only where one form is both a past tense and a participle.
  if (isExact && !/^VB[DN]$/.test(tree.getTag(index))) return words;

  const termLemma = isExact
    ? (tree.getLemmas(index).at(1) ?? termKey)
    : findSharedLemma(tree.getKey(index), termKey, tree.getTag(index));
  if (termLemma === undefined) return undefined;
  const tag = findFormTag(tree, index, termLemma);
  const headIndex = findHeadIndex(words, tag);
  const lemma = findParallelLemma(language, words[headIndex], termKey, termLemma, tag);
  const baseWords = lemma === undefined ? undefined : words.with(headIndex, lemma);
  if (baseWords && lemma === 'be') {
    const match = createMatch(tree, span, { pattern: [], head: headOffset, wordClass: 'v' }, []);
    const agreeing = realizeReplacement(match, { words: baseWords, head: headIndex });
    if (agreeing) return agreeing.words;
  }
  return (baseWords && inflectPhrase(language, baseWords, headIndex, tag)) ?? (isExact ? words : undefined);
}

/** Whether the capital at `index` comes from the token's position, and is not part of the term, as in "GP". */
const hasPositionalCapital = (tree: Tree, index: number, from: string) =>
  startsSentence(tree, index) || (!isCapitalised(from) && !/.\p{Lu}/u.test(tree.tokens[index].text));

/** Returns the provider of `settings.replacements`, which matches every inflected form of each term. */
export const createUserProvider =
  (language: LanguageModel): OptionProvider =>
  ({ tree }, { replacements }) => {
    const matches = replacements.flatMap(({ from, to }) =>
      findTerm(tree.tokens, from, { tags: tree.parse.tags, matchesAcronymCase: true }).flatMap((span) => {
        const words = inflectReplacement(language, tree, span, from, to);
        const isExact = tree.getText(span).toLowerCase() === from.toLowerCase();
        return words ? { ...span, from, words, priority: 2 * (span.end - span.start) + Number(isExact) } : [];
      }),
    );
    return matches
      .filter((match) => !matches.some((other) => other.priority > match.priority && overlaps(other, match)))
      .map(({ from, words, ...span }) => {
        // The period of an abbreviation such as "etc." also ends the sentence.
        const needsPeriod =
          span.end === tree.length && tree.tokens[span.end - 1].abbreviation && !words.at(-1)?.endsWith('.');
        const replacement = { words: needsPeriod ? [...words, '.'] : words, head: 0 };
        const match = createMatch(tree, span, { pattern: [], head: 0 }, [replacement]);
        return createProposal('user', match, hasPositionalCapital(tree, span.start, from));
      });
  };
