import { findFiniteVerb, isFiniteTag, takesPluralVerb } from '../../../../syntax/clause.ts';
import { NONE } from '../../../../syntax/tree.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { selectCopula } from './participles.ts';
import { createSplit, getRemainingSpan, SIDE_FACT_REASON, type Restructuring } from './restructuring.ts';
import { hasCondition, isIndependentClause } from './scope.ts';
import { buildAnaphor, buildRepeatedMention } from './subject.ts';

/** Participles that act as sentence-initial prepositions and do not modify the subject. */
const PREPOSITIONAL_PARTICIPLE = /^(?:based on|used|considered|found|served)\b/i;

/** "Founded in 1901, the club…" and "A keen sailor, she…" become "The club was founded in 1901. It…". */
export function splitOpeningPhrase(analysis: Analysis): Restructuring[] {
  const { tree, lexicon } = analysis;
  const [subject, verb] = [tree.findChild(tree.root, 'nsubj', 'nsubj:pass'), findFiniteVerb(tree, tree.root)];
  if (subject === NONE || verb === NONE || /^(?:i|you|we|this)$/.test(tree.getKey(subject))) return [];
  const name = tree.getPhraseSpan(subject);
  const opening = { start: 0, end: name.start - 1 };
  if (opening.end < 3 || tree.getKey(opening.end) !== ',' || name.end < verb - 1) return [];
  if (hasCondition(tree, opening) || PREPOSITIONAL_PARTICIPLE.test(tree.source)) return [];

  // In "Opened in 1974, Lee named it…", the opening is about "it".
  if (tree.getKey(subject) !== 'it' && /\b(?:it|them)\b/.test(tree.getText(getRemainingSpan(tree, verb))))
    return [];

  const isRole =
    /^an?$/.test(tree.getKey(0)) &&
    /^(?:he|she)$/.test(tree.getKey(subject)) &&
    lexicon.getNounClass(tree, tree.getHead(0)) === 'person' &&
    !/\b(?:since|later|earlier|after|before)\b/.test(tree.getText(opening)) &&
    tree.findToken(opening, (index) => isFiniteTag(tree.getTag(index)) || tree.getKey(index) === ',') ===
      NONE;
  const copula = isRole
    ? tree.getTag(verb) === 'VBD'
      ? 'was'
      : 'is'
    : selectCopula(tree, opening, verb, takesPluralVerb(tree, subject));
  const [firstMention, secondMention] = [
    buildRepeatedMention(tree, name),
    buildAnaphor(analysis, subject, name),
  ];
  if (
    !copula ||
    !firstMention ||
    !secondMention ||
    !isIndependentClause(analysis, getRemainingSpan(tree, opening.end))
  )
    return [];
  const isPronoun =
    secondMention.repeated === undefined &&
    tree.getTag(subject) !== 'PRP' &&
    !tree.getTag(subject).startsWith('NNP');
  const split = isPronoun
    ? createSplit({ start: opening.end, end: name.end }, secondMention.words, SIDE_FACT_REASON)
    : createSplit({ start: opening.end, end: name.start }, [], SIDE_FACT_REASON);
  const prefixEdit = { start: 0, end: 1, words: [...firstMention.words, copula, tree.getKey(0)] };
  return [{ ...split, edits: [prefixEdit, ...split.edits], repeated: name }];
}
