import { findFiniteVerb, isFiniteTag, isPluralNoun, SUBJECTS } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { findNounPhraseHead } from '../../../../syntax/usage.ts';
import { MODALS } from '../../../../text/polarity-and-modality.ts';
import { isCapitalised } from '../../../../text/tokens.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { createSplit, getRemainingSpan, SIDE_FACT_REASON, type Restructuring } from './restructuring.ts';
import { isTrailing, isIndependentClause, findVerbAfter } from './scope.ts';
import { RESULT_VERBS } from './split-trailing-participle.ts';
import { repeatName, buildSubjectAnaphor, type Mention } from './subject.ts';

const AND = createWordSet('and');

/** The noun just before a comma or the bracket before it, unless it only ends a longer phrase or a list. */
function findSoleNounBefore(tree: Tree, comma: number): number {
  const last = tree.getKey(comma - 1) === ')' ? tree.parse.tags.lastIndexOf('-LRB-', comma) - 1 : comma - 1;
  let noun = last;
  while (/^(?:flat|appos|nummod)$/.test(tree.getRelation(noun))) noun = tree.getHead(noun);
  return tree.isNoun(last) && !/^(?:nmod|conj)/.test(tree.getRelation(noun)) ? last : NONE;
}

function resolveAntecedent(analysis: Analysis, pronoun: number): Mention | undefined {
  const { tree } = analysis;
  const [noun, verb, clause] = [pronoun - 2, findVerbAfter(tree, pronoun), tree.getHead(pronoun)];
  const isPluralVerb = tree.getTag(verb) === 'VBP' || tree.getKey(verb) === 'were';
  const isSingularVerb = tree.getTag(verb) === 'VBZ' || tree.getKey(verb) === 'was';
  const isOnlyNoun = findSoleNounBefore(tree, pronoun - 1) === noun;
  if (tree.getKey(pronoun) === 'who') {
    if (!isOnlyNoun) return undefined;
    if (tree.getTag(noun) === 'NNS') return isSingularVerb ? undefined : { words: ['They'] };
    if (isPluralVerb) return undefined;
    return noun === tree.root && tree.findChild(noun, 'cop') !== NONE
      ? buildSubjectAnaphor(analysis, 'person')
      : repeatName(tree, noun + 1);
  }
  // After a comparison, "this" could refer to either operand.
  if (/\b(?:differ\w*|unlike|than|compared|similar)\b/.test(tree.getText({ start: 0, end: pronoun })))
    return undefined;
  if (isPluralVerb) return isPluralNoun(tree, noun) ? { words: ['These'] } : undefined;
  if (
    tree.getLemmas(clause).some((lemma) => RESULT_VERBS.has(lemma)) &&
    tree.findChild(clause, 'aux:pass') === NONE
  ) {
    return isSingularVerb || !isPluralNoun(tree, noun) ? { words: ['This'] } : undefined;
  }
  // Any other noun after the main verb could be the antecedent of "which".
  const hasCompetingNoun =
    tree.findToken({ start: tree.root, end: tree.getPhraseSpan(noun).start }, (index) =>
      tree.isNoun(index),
    ) !== NONE;
  const isName = tree.getTag(noun) === 'NNP';
  if (isName && isOnlyNoun && !hasCompetingNoun && tree.getHead(clause) === noun)
    return repeatName(tree, noun + 1);
  // "This" preserves the ambiguity of "which", but is unidiomatic for an agent: "Google. This bought it".
  const mayBeAgent =
    isCapitalised(tree.tokens[noun].text) ||
    tree.getKey(noun) === ')' ||
    analysis.lexicon.getNounClass(tree, noun) === 'group';
  if (mayBeAgent)
    return /^(?:is|was)$/.test(tree.getKey(verb)) && tree.getKey(tree.getPhraseSpan(noun).start - 1) !== ','
      ? { words: ['This'] }
      : undefined;
  return isSingularVerb ||
    (tree.getTag(noun) === 'NN' &&
      !tree.containsKey({ start: tree.root, end: noun }, AND) &&
      !tree.parse.tags.slice(tree.root, noun).includes('NNS'))
    ? { words: ['This'] }
    : undefined;
}

/** "…, which is X." and "…, where he did X." at the end of a sentence. */
export function splitTrailingRelative(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return tree.tokens.flatMap(({ key }, pronoun) => {
    const splitSpan = { start: pronoun - 1, end: pronoun + 1 };
    if (key === 'where') {
      const isLocative =
        (tree.getTag(pronoun - 2) === 'NNP' ||
          /^(?:place|thing)$/.test(analysis.lexicon.getNounClass(tree, pronoun - 2) ?? '')) &&
        (/^(?:he|she|they|it)$/.test(tree.getKey(pronoun + 1)) ||
          (tree.getTag(pronoun + 1) === 'DT' && tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD')) &&
        !tree.containsKey({ start: 0, end: tree.length }, MODALS);
      const isSplittable =
        isLocative &&
        !/^(?:ha(?:s|ve|d)|needs?|belongs?)$/.test(tree.getKey(pronoun + 2)) &&
        isTrailing(analysis, splitSpan.start) &&
        isIndependentClause(analysis, getRemainingSpan(tree, pronoun));
      return isSplittable ? createSplit(splitSpan, ['There'], SIDE_FACT_REASON) : [];
    }
    if ((key !== 'which' && key !== 'who') || !isFiniteTag(tree.getTag(findVerbAfter(tree, pronoun))))
      return [];
    if (
      tree.getPhraseSpan(tree.getHead(pronoun)).end < tree.length - 2 ||
      !isTrailing(analysis, splitSpan.start)
    )
      return [];
    // In "fits, which are frequent, delay, and…", an outer list continues.
    if (
      tree.getTag(tree.getHead(pronoun)) === 'JJ' &&
      tree.getText(getRemainingSpan(tree, pronoun)).includes(',')
    )
      return [];
    const mention = resolveAntecedent(analysis, pronoun);
    return mention
      ? { ...createSplit(splitSpan, mention.words, SIDE_FACT_REASON), repeated: mention.repeated }
      : [];
  });
}

/** "…Hexley Court, a wooden house." at the end of a sentence in the present. */
export function splitTrailingApposition(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const comma = tree.tokens.findLastIndex(({ key }) => key === ',');
  const isOnlyComma = tree.tokens.findIndex(({ key }, index) => key === ',' && index > tree.root) === comma;
  const head = findNounPhraseHead(tree, comma + 1);
  if (
    !isOnlyComma ||
    !/^(?:an?|the)$/.test(tree.tokens[comma + 1].text) ||
    tree.getTag(comma - 1) !== 'NNP' ||
    tree.getRelation(head) !== 'appos'
  )
    return [];
  const isPresentTense =
    tree.findToken(
      { start: 0, end: tree.length },
      (index) =>
        tree.getTag(index) === 'VBD' ||
        /^(?:since|then)$/.test(tree.getKey(index)) ||
        (index > comma && tree.getKey(index) === 'and' && /^(?:DT|NNP)/.test(tree.getTag(index + 1))),
    ) === NONE;
  const isOfName =
    tree.getTag(tree.getHead(head)) === 'NNP' &&
    tree.findToken({ start: tree.getHead(head), end: comma }, (index) => tree.getTag(index) !== 'NNP') ===
      NONE;
  const mention = isPresentTense && isOfName && isTrailing(analysis, comma) && repeatName(tree, comma);
  return mention
    ? [
        {
          ...createSplit({ start: comma, end: comma + 1 }, [...mention.words, 'is'], SIDE_FACT_REASON),
          repeated: mention.repeated,
        },
      ]
    : [];
}

/** "…, including A, B and C." at the end of a sentence, straight after the things that it gives examples of. */
export function splitTrailingExamples(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return tree.tokens.flatMap(({ key }, tokenIndex) => {
    const splitSpan = { start: tokenIndex - 1, end: key === 'such' ? tokenIndex + 2 : tokenIndex + 1 };
    if (key !== 'including' && !(key === 'such' && tree.getKey(tokenIndex + 1) === 'as')) return [];
    const rest = getRemainingSpan(tree, splitSpan.end - 1);
    const isClause = (index: number) =>
      isFiniteTag(tree.getTag(index)) || SUBJECTS.includes(tree.getRelation(index));
    const isList =
      /^(?:DT|NN|JJ|PRP\$)/.test(tree.getTag(splitSpan.end)) &&
      tree.containsKey(rest, AND) &&
      tree.findToken(rest, isClause) === NONE;
    if (
      !isList ||
      !isPluralNoun(tree, tokenIndex - 2) ||
      findSoleNounBefore(tree, splitSpan.start) !== tokenIndex - 2 ||
      !isTrailing(analysis, splitSpan.start)
    )
      return [];
    const verb = tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD' ? 'included' : 'include';
    return createSplit(
      splitSpan,
      [key === 'such' ? 'Examples' : 'These', verb],
      'The examples now have a sentence of their own.',
    );
  });
}
