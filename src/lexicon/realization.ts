import {
  AUXILIARIES,
  findLeadingVerb,
  SUBJECTS,
  takesPluralVerb,
  findImplicitSubject,
} from '../syntax/clause.ts';
import { hasInflectedComparative, inflect } from '../syntax/inflect.ts';
import { NONE, type Tree } from '../syntax/tree.ts';
import { resolveVerbTag } from '../syntax/usage.ts';
import { MODALS, NEGATIONS } from '../text/polarity-and-modality.ts';
import type { Span } from '../text/span.ts';
import { createWordSet } from '../text/word-set.ts';
import { DEGREE_WORDS, findDeterminers, isInState, isNegated, type RuleMatch } from './conditions.ts';
import type { Replacement } from './rule.ts';

/** A replacement fitted to its place. The span is of the tokens that `words` replace. */
export interface InflectedReplacement extends Span {
  words: string[];
  /** Words that go after the verb's object, which ends before token `at`. */
  tail?: { tokenIndex: number; words: string[] };
}

const PARTICLES = createWordSet(
  'up out off down in on away back over aside around apart together through along',
);
const OBJECT_PRONOUNS = createWordSet('it them him her me us you this that these those');
const MAX_INNER_OBJECT_TOKENS = 5;
const MIN_TAG_CONFIDENCE = 0.85;

export const UNCOUNTABLE =
  createWordSet(`help pay money work information advice proof evidence equipment furniture news
  knowledge research progress luck harm damage health safety housing clothing spending funding training
  bleeding swelling vomiting weather traffic homework luggage music wealth anger happiness sadness honesty
  bravery courage patience respect care trust rubbish garbage trash pollution permission staff land water`);
const QUANTITY_CHANGE_NOUNS = createWordSet('deterioration reduction decrease diminution increase elevation');
const DIRECTION_NOUNS = createWordSet('decline drop fall rise');
const ONLY_PLURAL = createWordSet('clothes people goods earnings belongings surroundings savings thanks');
const COUNTABLE =
  createWordSet(`rate way drop fall rise aim goal job chance rule step method result level sign
  problem idea plan price cost task reason link gap mistake effect limit list amount number`);
const TAKE_NO_DETERMINER = createWordSet('a an the not no enough some all any every each too this that');
const TAKE_NO_ARTICLE = createWordSet('more many much most less several other');
/** These need something countable: "a small rise", but not "small expansion". */
const SIZES = createWordSet('small big large huge tiny');
const UNGRADABLE = createWordSet(
  'main enough extra huge whole same only next last many more total later earlier',
);

function inflectBe(tree: Tree, verb: number, tag: string): string | undefined {
  if (tree.isFormOf(verb, 'be') && !tree.getKey(verb).startsWith("'")) return tree.getKey(verb);
  const auxiliaries = tree.getChildren(findLeadingVerb(tree, verb), ...AUXILIARIES);
  if (auxiliaries.some((auxiliary) => tree.isFormOf(auxiliary, 'do') || tree.isFormOf(auxiliary, 'be')))
    return undefined;
  // With a subject and no helper, a "bare" verb is a mistagged present.
  if (
    tag === 'VB' &&
    auxiliaries.length === 0 &&
    tree.findChild(findLeadingVerb(tree, verb), 'nsubj') !== NONE &&
    tree.getKey(verb - 1) !== 'to'
  )
    return undefined;
  if (tag !== 'VBD' && tag !== 'VBP') return inflect('be', tag);
  const subject = findImplicitSubject(tree, verb);
  if (subject === NONE) return undefined;
  if (tag === 'VBP') return tree.getKey(subject) === 'i' ? 'am' : 'are';
  return takesPluralVerb(tree, subject) ? 'were' : 'was';
}

/** Whether the tagger can be trusted on past tense against participle. A sentence's only verb must have the tense. */
function isPastTenseReliable(tree: Tree, verb: number): boolean {
  const hasOtherFiniteVerb = tree.parse.tags.some(
    (tag, index) => index !== verb && /^(?:VB[DPZN]|MD)$/.test(tag),
  );
  const isOnlyVerb =
    tree.getTag(verb) === 'VBD' && !hasOtherFiniteVerb && tree.getKey(tree.length - 1) === '.';
  return isOnlyVerb || tree.parse.getTagConfidence(verb) >= MIN_TAG_CONFIDENCE;
}

function inflectVerb({ tree, head }: RuleMatch, base: string): string | undefined {
  const tag = resolveVerbTag(tree, head);
  if (base === 'be') return inflectBe(tree, head, tag);
  if (MODALS.has(base) && base !== 'need') return /^VB[PZ]$/.test(tag) ? base : undefined;
  // In "were enrolled and divided", the second verb needs the "were" too.
  const sharesAuxiliary = (second: number) =>
    tree.findChild(second, ...SUBJECTS, ...AUXILIARIES) === NONE &&
    /^(?:VB[NG]|JJ.?)$/.test(tree.getTag(second));
  if (
    AUXILIARIES.includes(tree.getRelation(head)) &&
    tree.getChildren(tree.getHead(head), 'conj').some(sharesAuxiliary)
  )
    return undefined;
  // "They put" may be past or present, and the new verb would have to say which.
  const isTenseAmbiguous = /^VB[DP]$/.test(tag) && inflect(tree.getKey(head), 'VBD') === tree.getKey(head);
  if (isTenseAmbiguous) return undefined;
  const form = inflect(base, tag);
  // "Got" and "gotten", "travelled" and "traveled": either would impose a spelling.
  if (
    (base === 'get' && tag === 'VBN') ||
    /(?:[^aeiou][aeiou].*[^aeiou][ae]l|[ui][ae]l)(?:ed|ing)$/.test(form)
  )
    return undefined;
  const pastsDiffer = /^VB[DN]$/.test(tag) && inflect(base, 'VBD') !== inflect(base, 'VBN');
  const hasAuxiliary = tree.findChild(head, ...AUXILIARIES) !== NONE;
  const isBareSecond =
    findLeadingVerb(tree, head) !== head && tag !== resolveVerbTag(tree, tree.getHead(head));
  return pastsDiffer && !hasAuxiliary && (isBareSecond || !isPastTenseReliable(tree, head))
    ? undefined
    : form;
}

/** Puts the object inside "make _ worse", or after "put _ out" where it is long. */
function insertObject(
  match: RuleMatch,
  words: string[],
  objectIndex: number,
): InflectedReplacement | undefined {
  const { tree, start, end, usage } = match;
  const contiguous = { start, end, words };
  const isParticle = objectIndex === words.length - 1 && PARTICLES.has(words[objectIndex]);
  if (usage.object < end || usage.frames[0].startsWith('passive')) {
    return isParticle || !/^(?:that|wh|ing)$/.test(usage.frames[0]) ? contiguous : undefined;
  }
  const phrase = tree.getPhraseSpan(usage.object);
  const object = { start: end, end: phrase.end };
  const isPronoun = tree.getTag(usage.object) === 'PRP' || OBJECT_PRONOUNS.has(tree.getKey(usage.object));
  if (isParticle && !isPronoun) return contiguous;
  const clauseToken = tree.findToken(
    object,
    (index) => tree.isBoundary(index) || /^(?:VB[DPZ]?|MD|W.*|TO)$/.test(tree.getTag(index)),
  );
  const isShared =
    tree.findToken(object, (index) => tree.getHead(index) === match.head && index !== usage.object) !== NONE;
  // What follows must not be able to belong to the object.
  const hasClearEnd =
    tree.isBoundary(object.end) || isPronoun || /^(?:if|when|because|by)$/.test(tree.getKey(object.end));
  const continuesList = tree.getKey(object.end) === ',' && /^(?:NN|JJ)/.test(tree.getTag(object.end + 1));
  if (
    object.end - end > MAX_INNER_OBJECT_TOKENS ||
    clauseToken !== NONE ||
    isShared ||
    !hasClearEnd ||
    continuesList
  ) {
    return undefined;
  }
  if (findLeadingVerb(tree, match.head) === start - 2) return undefined;
  return {
    start,
    end,
    words: words.slice(0, objectIndex),
    tail: { tokenIndex: object.end, words: words.slice(objectIndex) },
  };
}

function realizeVerb(
  match: RuleMatch,
  { words, head, objectIndex }: Replacement,
): InflectedReplacement | undefined {
  const form = inflectVerb(match, words[head]);
  if (!form) return undefined;
  const inflected = words.with(head, form);
  return objectIndex
    ? insertObject(match, inflected, objectIndex)
    : { start: match.start, end: match.end, words: inflected };
}

function realizeNoun(match: RuleMatch, { words, head }: Replacement): InflectedReplacement | undefined {
  const { tree, rule, start, end } = match;
  const key = tree.getKey(match.head);
  const isBase = rule.pattern[rule.head].words.includes(key);
  const isPlural = !isBase || (inflect(key, 'NNS') === key && tree.getTag(match.head) === 'NNS');
  if (
    UNCOUNTABLE.has(words[head]) &&
    (isPlural || (!isInState(match, 'mass') && !isInState(match, 'plural')))
  ) {
    return undefined;
  }
  if (ONLY_PLURAL.has(words[head]) && !key.endsWith('s') && !isPlural && !isInState(match, 'mass'))
    return undefined;
  const needsArticle = COUNTABLE.has(words[head]) && !isPlural && !TAKE_NO_DETERMINER.has(words[0]);
  if (needsArticle && isInState(match, 'bare') && !tree.isNoun(end) && start > 0 && !tree.isNoun(start - 1))
    return undefined;
  // "Phone or tablet" would need two plurals, and "these circumstances" cannot become "these situation".
  if (isPlural && words.includes('or')) return undefined;
  const isDemonstrativePlural = findDeterminers(match).some((index) => /^th[eo]se$/.test(tree.getKey(index)));
  if (!isPlural && isDemonstrativePlural && !/(?:s|people|children)$/.test(words[head])) return undefined;
  const hasModifierAfter = head < words.length - 1;
  const hasDependentAfter =
    tree.getKey(end) === "'s" || tree.isNoun(end) || (tree.getKey(end) === 'of' && words.includes('of'));
  if (hasModifierAfter && hasDependentAfter) return undefined;
  const inflected =
    isPlural && !ONLY_PLURAL.has(words[head]) ? words.with(head, inflect(words[head], 'NNS')) : words;
  // "A reduction of pain" is "a drop in pain", but "a reduction of 5%" is "a drop of 5%".
  const takesIn =
    tree.isFormOf(match.head, QUANTITY_CHANGE_NOUNS) &&
    DIRECTION_NOUNS.has(words.at(-1) ?? '') &&
    tree.getKey(end) === 'of' &&
    tree.findToken({ start: end + 1, end: end + 4 }, (index) => /^(?:CD|\$)$/.test(tree.getTag(index))) ===
      NONE;
  return takesIn ? { start, end: end + 1, words: [...inflected, 'in'] } : { start, end, words: inflected };
}

function realizeModifier(match: RuleMatch, { words }: Replacement): InflectedReplacement | undefined {
  const { tree, start, end } = match;
  const isBareMass =
    match.rule.wordClass === 'a' && isInState(match, 'attributive') && !isInState(match, 'count');
  if (isBareMass && SIZES.has(words[0])) return undefined;
  if (!isInState(match, 'graded')) return { start, end, words };
  const [first] = words;
  const degree = tree.getKey(start - 1);
  const isAlreadyGraded = DEGREE_WORDS.has(first) || TAKE_NO_DETERMINER.has(first) || UNGRADABLE.has(first);
  const isPhrase =
    words.length > 1 && (match.rule.wordClass === 'r' || /^(?:more|most|less|least)$/.test(degree));
  if (isAlreadyGraded || isPhrase) return undefined;
  if ((degree !== 'more' && degree !== 'most') || !hasInflectedComparative(first))
    return { start, end, words };
  if (first.endsWith('ly') && match.rule.wordClass === 'r') return { start, end, words };
  // In "more lucrative jobs" and "most affluent people", the word may count the noun instead.
  const isUnambiguous = !isInState(match, 'attributive') || !isInState(match, 'bare');
  const isRepeated = /^(?:and|or)$/.test(tree.getKey(start - 2)) || isInState(match, 'coordinated');
  if (
    !isUnambiguous ||
    isRepeated ||
    (degree === 'most' && !/^(?:DT|PRP\$|POS)$/.test(tree.getTag(start - 2)))
  ) {
    return undefined;
  }
  if (degree === 'most' && tree.getKey(start - 2) === 'a') return undefined;
  return { start: start - 1, end, words: [inflect(first, degree === 'more' ? 'JJR' : 'JJS')] };
}

function conflictsWithDeterminer(match: RuleMatch, first: string): boolean {
  const { tree, rule, start } = match;
  const isInNounPhrase =
    rule.wordClass === 'n' || (rule.wordClass === 'a' && isInState(match, 'attributive'));
  if (!isInNounPhrase) return false;
  const determiners = findDeterminers(match).map((index) => tree.getKey(index));
  if (TAKE_NO_DETERMINER.has(first))
    return determiners.length > 0 || /^(?:JJ|NN)/.test(tree.getTag(start - 1));
  return TAKE_NO_ARTICLE.has(first) && (determiners.includes('a') || determiners.includes('an'));
}

/** Inflects a replacement and fits it to the words around the site, or gives up if it would not read well. */
export function realizeReplacement(
  match: RuleMatch,
  replacement: Replacement,
): InflectedReplacement | undefined {
  const { words } = replacement;
  if (words.length === 0) return { start: match.start, end: match.end, words };
  const addsNegation = words.some((word) => NEGATIONS.has(word)) && !match.tree.containsKey(match, NEGATIONS);
  if ((addsNegation && isNegated(match)) || conflictsWithDeterminer(match, words[0])) return undefined;
  switch (match.rule.wordClass) {
    case 'v':
      return realizeVerb(match, replacement);
    case 'n':
      return realizeNoun(match, replacement);
    case undefined:
      return { start: match.start, end: match.end, words };
    default:
      return realizeModifier(match, replacement);
  }
}
