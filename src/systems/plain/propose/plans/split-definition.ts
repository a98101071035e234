import { isFiniteTag, takesPluralVerb } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { selectCopula, opensWithParticiple } from './participles.ts';
import { createSplit, isEnclosed, SIDE_FACT_REASON, type Restructuring } from './restructuring.ts';
import { hasCondition, hasNegation, opensScope, findVerbAfter } from './scope.ts';
import { buildSubjectAnaphor } from './subject.ts';

/** Class words with which "X is a …" is uninformative or false without the following modifier. */
const REQUIRES_MODIFIER =
  /\b(?:upcoming|forthcoming|planned|proposed|terms?|words?|names?|phrases?|way|things?|person|people|one|kind|sort|form|type|few|any|only|first|last|same|fact|idea|belief|theory|claim|sign|process|condition|situation|state of|list)\b/;
/** Modifiers that can refer to a non-adjacent subject: "a town in Ohio, located on the lake". */
const SUBJECT_MODIFIER = /^(?:best known|located|situated|(?:first )?(?:founded|established|released))\b/;

/** Nationalities whose names end in the surname. In others the last word may be a given name or part of a surname. */
const SURNAME_LAST =
  /\b(?:American|British|English|Scottish|Welsh|Irish|Canadian|Australian|Russian|Soviet)\b/;

/** Returns the end of the noun phrase after "is a", including "and" but no preposition. */
function findClassEnd(tree: Tree, article: number): number {
  const isPart = (index: number) =>
    /^(?:NN|JJ|CD|HYPH)/.test(tree.getTag(index)) ||
    (/^(?:VB[NG]|RB)$/.test(tree.getTag(index)) && index < tree.root) ||
    (/^(?:,|and)$/.test(tree.getKey(index)) && /^(?:NNS?|JJ|CC)$/.test(tree.getTag(index + 1)));
  return tree.findToken(
    { start: article + 1, end: tree.length },
    (index) =>
      !isPart(index) || (index > tree.root && opensWithParticiple(tree, { start: index, end: index + 3 })),
  );
}

/** "X is a Y that does Z" and "X is a Y made by Z" become "X is a Y. It does Z" and "It was made by Z". */
export function splitDefinition(analysis: Analysis): Restructuring[] {
  const { tree, lexicon } = analysis;
  const { root } = tree;
  const [subject, verb] = [tree.findChild(root, 'nsubj'), tree.findChild(root, 'cop')];
  const isDefinition =
    /^(?:is|was)$/.test(tree.getKey(verb)) && /^an?$/.test(tree.getKey(verb + 1)) && tree.isNoun(root);
  if (!isDefinition || subject === NONE || tree.getPhraseSpan(subject).start > 0) return [];
  const classEnd = findClassEnd(tree, verb + 1);
  if (classEnd <= root || !tree.isNoun(classEnd - 1)) return [];
  const className = tree.getText({ start: verb + 1, end: classEnd });
  if (REQUIRES_MODIFIER.test(className) || classEnd - verb < 4) return [];

  // A place name may stand between the class and what follows: "a singer from Leeds who…".
  const isLocationToken = (index: number) =>
    /^(?:in|from|of|the|,)$/.test(tree.getKey(index)) || /^NNP/.test(tree.getTag(index));
  const next = tree.findToken({ start: classEnd, end: tree.length }, (index) => !isLocationToken(index));
  const splitSpan = { start: tree.getKey(next - 1) === ',' ? next - 1 : next, end: next };
  const [first, rest] = [
    { start: 0, end: splitSpan.start },
    { start: next, end: tree.length - 1 },
  ];
  if (
    next === NONE ||
    rest.end - rest.start < 3 ||
    !tree.isNoun(splitSpan.start - 1) ||
    isEnclosed(analysis, next)
  )
    return [];
  if (hasNegation(tree, first) || opensScope(analysis, first) || hasCondition(tree, rest)) return [];
  const isAdjacent = splitSpan.start === classEnd;
  const isPerson = tree.getKey(next) === 'who' || lexicon.getNounClass(tree, classEnd - 1) === 'person';
  const isThing =
    /^(?:which|that)$/.test(tree.getKey(next)) ||
    /^(?:located|situated|directed|developed|released|written)$/.test(tree.getKey(next));
  const mention = buildSubjectAnaphor(analysis, isPerson ? 'person' : isThing ? 'thing' : undefined);
  if (!mention || takesPluralVerb(tree, subject)) return [];
  const hasSurnameLast =
    isPerson &&
    SURNAME_LAST.test(className) &&
    /^(?:\p{Lu}\S+ ){2,}\p{Lu}\p{Ll}{2,}$/u.test(mention.words.join(' '));
  const name = hasSurnameLast ? mention.words.slice(-1) : mention.words;
  const buildSplit = (end: number, words: string[]) => [
    {
      ...createSplit({ ...splitSpan, end }, [...name, ...words], SIDE_FACT_REASON),
      repeated: mention.repeated,
    },
  ];

  if (/^(?:who|which|that)$/.test(tree.getKey(next))) {
    const tag = tree.getTag(findVerbAfter(tree, next));
    const isAboutSubject =
      isAdjacent ||
      (tree.getKey(next) === 'who' && !/\bof\b/.test(tree.getText({ start: classEnd, end: next })));
    const hasSecondRelative = /\b(?:and|or|but) (?:\w+ )?(?:who|whose|which|that)\b/.test(tree.getText(rest));
    const agrees = isFiniteTag(tag) && tag !== 'VBP' && tree.getKey(findVerbAfter(tree, next)) !== 'were';
    return isAboutSubject && agrees && !hasSecondRelative ? buildSplit(next + 1, []) : [];
  }
  const copula = selectCopula(tree, rest, verb, false);
  const isAboutSubject = isAdjacent || (splitSpan.start < next && SUBJECT_MODIFIER.test(tree.getText(rest)));
  // The first word is replaced with itself, so that the edit's span is not empty.
  return copula && isAboutSubject ? buildSplit(next + 1, [copula, tree.tokens[next].text]) : [];
}
