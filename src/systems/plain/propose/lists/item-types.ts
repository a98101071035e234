import { isFiniteTag } from '../../../../syntax/clause.ts';
import { NONE } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import {
  findBasePhraseEnd,
  findFiniteVerbs,
  findTopLevelTokens,
  skipAdverbs,
  SUBORDINATORS,
} from '../phrases.ts';

/** The syntactic category of a conjunct. Those of one list have the same. */
export type ItemType =
  | 'noun'
  | 'clause'
  | 'subordinate'
  | 'infinitive'
  | 'preposition'
  | 'verb'
  | 'finite'
  | 'gerund'
  | 'participle'
  | 'other';

const CLAUSE_OPENERS = createWordSet('that whether if when where how what why who which because whose');
/** A phrase that starts with one of these continues the text before it, and is no item. */
const CONTINUATIONS = createWordSet(
  'including such especially particularly e.g. i.e. but so then however except provided as namely etc. etc plus',
);

/** Whether `span` has a subject and then a finite verb that is not in a relative or subordinate clause. */
export function isClause(analysis: Analysis, span: Span): boolean {
  const { tree } = analysis;
  const verb = findFiniteVerbs(analysis, span).at(0) ?? NONE;
  if (verb <= span.start) return false;
  const opensLowerClause = (index: number) =>
    tree.getTag(index).startsWith('W') ||
    (SUBORDINATORS.has(tree.getKey(index)) && tree.getRelation(index) !== 'case' && index > span.start) ||
    tree.getKey(index) === 'as' ||
    (index === verb - 1 && tree.getTag(index) === 'CC') ||
    (index > span.start && /^(?:you|we|they|he|she|i|it)$/.test(tree.getKey(index)) && index >= verb - 2);
  return findTopLevelTokens(analysis, { start: span.start, end: verb }, opensLowerClause).length === 0;
}

/** Returns the type of a phrase that starts with a verb at `index`, if it does. */
export function getVerbType({ tree }: Analysis, index: number): ItemType | undefined {
  const tag = tree.getTag(index);
  if (tag === 'VB' || (tag === 'VBP' && !/^(?:are|have|do)$/.test(tree.getKey(index)))) return 'verb';
  if (isFiniteTag(tag)) return 'finite';
  if (tree.getRelation(index) === 'amod' || tree.getRelation(index) === 'compound') return undefined;
  return tag === 'VBG' ? 'gerund' : tag === 'VBN' ? 'participle' : undefined;
}

export function getItemType(analysis: Analysis, span: Span): ItemType {
  const { tree } = analysis;
  if (span.start >= span.end || CONTINUATIONS.has(tree.getKey(span.start))) return 'other';
  if (/^for (?:example|instance)/.test(tree.getText(span))) return 'other';
  const first = CLAUSE_OPENERS.has(tree.getKey(span.start)) ? span.start : skipAdverbs(tree, span.start);
  const [key, tag] = [tree.getKey(first), tree.getTag(first)];
  if (CLAUSE_OPENERS.has(key) && tag !== 'DT') return 'subordinate';
  if (key === 'to' && tree.getTag(skipAdverbs(tree, first + 1)) === 'VB') return 'infinitive';
  if (tag === 'IN' || tag === 'TO') return 'preposition';
  const verbType = getVerbType(analysis, first);
  if (verbType) return verbType;
  if (isClause(analysis, span)) return 'clause';
  const isNounPhrase =
    findBasePhraseEnd(tree, span.start) !== NONE ||
    (/^(?:DT|PRP\$|``|JJ|VB[NG])/.test(tag) && tree.findToken(span, (index) => tree.isNoun(index)) !== NONE);
  return isNounPhrase ? 'noun' : 'other';
}
