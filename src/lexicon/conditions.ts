import {
  isAttributive,
  isPluralNoun,
  findLeadingVerb,
  findAdjectiveNoun,
  SUBJECTS,
  findImplicitSubject,
} from '../syntax/clause.ts';
import { NONE, type Tree } from '../syntax/tree.ts';
import { isPassive, isPreposition, findNounPhraseHead, resolveVerbTag, type Usage } from '../syntax/usage.ts';
import { NEGATIONS } from '../text/polarity-and-modality.ts';
import { isNumberWord } from '../text/number-words.ts';
import type { Span } from '../text/span.ts';
import { createWordSet } from '../text/word-set.ts';
import type { Lexicon } from './lexicon.ts';
import type { Condition, Rule, STATE_CONDITIONS, TOKEN_CLASSES } from './rule.ts';

/** A match of a rule's pattern. `start` and `end` are token indexes. */
export interface RuleMatch extends Span {
  tree: Tree;
  rule: Rule;
  head: number;
  usage: Usage;
}

const SINGULAR_DETERMINERS = createWordSet('a an one each every another either neither');
export const DEGREE_WORDS =
  createWordSet(`very so too as more most less least how quite rather fairly extremely highly
  somewhat relatively particularly especially increasingly sufficiently`);

const TOKEN_TESTS: Record<(typeof TOKEN_CLASSES)[number], (tree: Tree, index: number) => boolean> = {
  noun: (tree, index) => tree.isNoun(index),
  verb: (tree, index) => tree.isVerb(index) || tree.getTag(index) === 'MD',
  ing: (tree, index) => tree.getTag(index) === 'VBG',
  adj: (tree, index) => tree.getTag(index).startsWith('JJ'),
  adv: (tree, index) => tree.getTag(index).startsWith('RB'),
  det: (tree, index) => /^(?:DT|PDT|PRP\$|POS)$/.test(tree.getTag(index)),
  prep: isPreposition,
  pronoun: (tree, index) => tree.getTag(index) === 'PRP',
  name: (tree, index) => tree.getTag(index).startsWith('NNP'),
  number: (tree, index) => /^[\d\p{Sc}]/u.test(tree.getKey(index)) || isNumberWord(tree.getKey(index)),
  pause: (tree, index) => tree.isBoundary(index),
};

/** Returns the index of the noun that the match heads, modifies or introduces. */
function findDescribedNoun({ tree, rule, head, end }: RuleMatch): number {
  if (rule.wordClass === 'n') return head;
  return rule.wordClass === 'a' ? findAdjectiveNoun(tree, head) : findNounPhraseHead(tree, end);
}

export function findDeterminers(match: RuleMatch): number[] {
  const { tree } = match;
  let noun = findDescribedNoun(match);
  const findOwnDeterminers = (index: number) => tree.getChildren(index, 'det', 'nmod:poss', 'nummod');
  // "A fee or levy" shares its article.
  if (findOwnDeterminers(noun).length === 0 && tree.getRelation(noun) === 'conj') noun = tree.getHead(noun);
  return findOwnDeterminers(noun).filter((index) => index < match.start || index >= match.end);
}

const isPlural = (match: RuleMatch) => isPluralNoun(match.tree, findDescribedNoun(match));

/** Whether a negation earlier in the same clause may have scope over the match. */
export function isNegated({ tree, start }: RuleMatch): boolean {
  for (let index = start - 1; index >= 0 && !/^(?:;|:|but)$/.test(tree.getKey(index)); index--) {
    if (NEGATIONS.has(tree.getKey(index))) return true;
  }
  return false;
}

/** Whether the head is paired with a word, as in "null and void". Whole clauses, or verbs with an object each, are no pair. */
function isCoordinated({ tree, head }: RuleMatch): boolean {
  const hasOwnObject = (verb: number) => tree.isVerb(verb) && tree.findChild(verb, 'obj') > verb;
  const isPair = (first: number, second: number) =>
    tree.findChild(second, ...SUBJECTS) === NONE &&
    !(hasOwnObject(first) && tree.findChild(first, 'obj') < second && hasOwnObject(second));
  return (
    (tree.getRelation(head) === 'conj' && isPair(tree.getHead(head), head)) ||
    tree.getChildren(head, 'conj').some((second) => isPair(head, second))
  );
}

function getAdverbPosition({ tree, start, end, head }: RuleMatch): 'initial' | 'mid' | 'degree' | 'final' {
  const next = tree.getTag(end);
  if (/^(?:JJ|RB|CD|\$)/.test(next) && tree.getHead(head) >= end && tree.getKey(end + 1) !== ',') {
    if (!tree.isVerb(tree.getHead(head)) || isAttributive(tree, tree.getHead(head))) return 'degree';
  }
  if (tree.isVerb(end) && isAttributive(tree, end)) return 'degree';
  if (start === 0 || /^[;:]$/.test(tree.getKey(start - 1))) return 'initial';
  return tree.getHead(head) > head ? 'mid' : 'final';
}

const STATE_TESTS: Record<(typeof STATE_CONDITIONS)[number], (match: RuleMatch) => boolean> = {
  singular: (match) => !isPlural(match),
  plural: isPlural,
  count: (match) => isPlural(match) || findDeterminers(match).length > 0,
  mass: (match) =>
    !isPlural(match) &&
    !findDeterminers(match).some((index) => SINGULAR_DETERMINERS.has(match.tree.getKey(index))),
  bare: (match) => findDeterminers(match).length === 0,
  attributive: ({ tree, head }) => isAttributive(tree, head),
  predicative: ({ tree, head, end }) => !isAttributive(tree, head) && !tree.isNoun(end),
  graded: ({ tree, start, end }) =>
    DEGREE_WORDS.has(tree.getKey(start - 1)) ||
    /\wly$/.test(tree.getKey(start - 1)) ||
    tree.getKey(end) === 'enough',
  negated: isNegated,
  coordinated: isCoordinated,
  initial: (match) => getAdverbPosition(match) === 'initial',
  mid: (match) => getAdverbPosition(match) === 'mid',
  degree: (match) => getAdverbPosition(match) === 'degree',
  final: (match) => getAdverbPosition(match) === 'final',
};

export const isInState = (match: RuleMatch, state: keyof typeof STATE_TESTS): boolean =>
  STATE_TESTS[state](match);

function findSubject({ tree, head, rule }: RuleMatch): number {
  const predicate =
    tree.isVerb(head) && !/^(?:aux|cop)/.test(tree.getRelation(head)) ? head : tree.getHead(head);
  if (rule.wordClass !== 'v') return findImplicitSubject(tree, rule.wordClass === 'a' ? head : predicate);
  if (!isPassive(tree, head)) return findImplicitSubject(tree, predicate);
  const agents = tree.getChildren(findLeadingVerb(tree, head), 'obl', 'obl:agent');
  return agents.find((noun) => tree.getKey(tree.findChild(noun, 'case')) === 'by') ?? NONE;
}

/** Returns `noun` and, if it is "it" or "them", its antecedent where that is unambiguous. */
function resolveAntecedent(tree: Tree, noun: number): number[] {
  if (!/^(?:it|them)$/.test(tree.getKey(noun))) return [noun];
  const tag = tree.getKey(noun) === 'it' ? 'NN' : 'NNS';
  const nouns = tree.tokens.flatMap((_, index) =>
    index < noun && tree.getTag(index) === tag && tree.getRelation(index) !== 'compound' ? index : [],
  );
  return nouns.length === 1 ? [noun, ...nouns] : [noun];
}

function findConditionTokens(name: Condition['name'], match: RuleMatch): readonly number[] {
  const { tree, head, start, end, usage } = match;
  switch (name) {
    case 'object':
      return resolveAntecedent(tree, usage.object);
    case 'subject':
      return [findSubject(match)];
    case 'head':
      return [match.rule.wordClass === 'a' ? findDescribedNoun(match) : tree.getHead(head)];
    case 'with':
      return tree.getChildren(head);
    case 'of':
      return usage.prepositions.map((preposition) => findNounPhraseHead(tree, preposition + 1));
    case 'prep':
      return usage.prepositions;
    default:
      return tree.tokens.map((_, index) => index).filter((index) => index < start || index >= end);
  }
}

function matchesValue(lexicon: Lexicon, tree: Tree, index: number, value: string): boolean {
  if (value === 'comma') return tree.getKey(index) === ',';
  if (value === 'semicolon') return tree.getKey(index) === ';';
  if (!value.startsWith('@')) return tree.isFormOf(index, value);
  const test = TOKEN_TESTS[value.slice(1) as keyof typeof TOKEN_TESTS] as
    (typeof TOKEN_TESTS)['noun'] | undefined;
  return test ? test(tree, index) : lexicon.getNounClass(tree, index) === value.slice(1);
}

function matchesAnyValue(lexicon: Lexicon, { name, values }: Condition, match: RuleMatch): boolean {
  const { tree } = match;
  if (name === 'is') return values.some((state) => isInState(match, state as keyof typeof STATE_TESTS));
  if (name === 'tag') return values.includes(resolveVerbTag(tree, match.head));
  if (name === 'prev' || name === 'next') {
    return values.some((value) => {
      if (!value.includes('_'))
        return matchesValue(lexicon, tree, name === 'next' ? match.end : match.start - 1, value);
      const words = value.split('_');
      const first = name === 'next' ? match.end : match.start - words.length;
      return words.every((word, offset) => matchesValue(lexicon, tree, first + offset, word));
    });
  }
  return findConditionTokens(name, match).some(
    (index) => index !== NONE && values.some((value) => matchesValue(lexicon, tree, index, value)),
  );
}

/** Returns the first condition of `match.rule` that fails for `match`. */
export const findFailedCondition = (lexicon: Lexicon, match: RuleMatch): Condition | undefined =>
  match.rule.conditions.find(
    (condition) => matchesAnyValue(lexicon, condition, match) === !!condition.isNegated,
  );
