import { findFiniteVerb, isFiniteTag, isPluralNoun } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { selectCopula } from './participles.ts';
import { createSplit, isEnclosed, SIDE_FACT_REASON, type Restructuring } from './restructuring.ts';
import { hasCondition, isConfident, mayResume, findVerbAfter } from './scope.ts';
import { buildAnaphor } from './subject.ts';

const DURATION_TO_PRESENT = /\bsince\b|\bfor\b.*\b(?:years|months|decades)\b/;

/** Finds a comma-delimited parenthetical between the sentence-initial subject and its verb. */
export function findSubjectParenthetical(
  analysis: Analysis,
): { subject: number; parenthetical: Span } | undefined {
  const { tree } = analysis;
  const subject = tree.findChild(tree.root, 'nsubj', 'nsubj:pass');
  const verb = findFiniteVerb(tree, tree.root);
  const close = verb - (tree.getTag(verb - 1) === 'RB' ? 2 : 1);
  const open = tree.findToken({ start: 0, end: close }, (index) => tree.getKey(index) === ',');
  if (
    subject === NONE ||
    verb === NONE ||
    open < subject ||
    tree.getKey(close) !== ',' ||
    !isConfident(tree, verb)
  )
    return undefined;
  // In "X, a band, founded in 1967, broke up", the first verb is only a participle.
  const isMainVerb = (index: number) => tree.getKey(index - 1) === ',' && isFiniteTag(tree.getTag(index));
  if (verb === tree.root && tree.findToken({ start: verb + 1, end: tree.length }, isMainVerb) !== NONE)
    return undefined;
  const parenthetical = { start: open + 1, end: close };
  if (tree.getPhraseSpan(subject).start > 0 || isEnclosed(analysis, open) || isEnclosed(analysis, close))
    return undefined;
  return parenthetical.end - parenthetical.start > 1 && !hasCondition(tree, parenthetical)
    ? { subject, parenthetical }
    : undefined;
}

/** Returns the copula that turns "Name, a description," into a sentence, if `parenthetical` is an apposition. */
function selectAppositionCopula(tree: Tree, subject: number, parenthetical: Span): string[] | undefined {
  const verb = findFiniteVerb(tree, tree.root);
  const isMoreThanPhrase = (index: number) =>
    tree.getKey(index) === ',' ||
    (isFiniteTag(tree.getTag(index)) && !/^(?:acl:relcl|advcl)$/.test(tree.getRelation(index)));
  const isOneName =
    (tree.getTag(parenthetical.start - 2) === 'NNP' ||
      (tree.getTag(parenthetical.start - 2) === 'NN' &&
        (tree.getKey(0) === 'the' || subject === 0) &&
        /^(?:an?|one)$/.test(tree.getKey(parenthetical.start)))) &&
    tree.findChild(subject, 'conj') === NONE &&
    tree.getTag(verb) !== 'VBP' &&
    tree.getKey(verb) !== 'were';
  if (
    !/^(?:an?|the|one)$/.test(tree.getKey(parenthetical.start)) ||
    !isOneName ||
    tree.findToken(parenthetical, isMoreThanPhrase) !== NONE
  )
    return undefined;
  if (tree.getTag(verb) !== 'VBD')
    return DURATION_TO_PRESENT.test(tree.getText(parenthetical)) ? ['has', 'been'] : ['is'];
  // Without a historical date, "was" would imply that the description no longer applies.
  return /\b1\d{3}\b/.test(tree.source) && parenthetical.start > 2 ? ['was'] : undefined;
}

/** "X, which is A, does B", "X, known as A, does B" and "X, an A, does B" become "X is A. X does B". */
export function splitSubjectParenthetical(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const match = findSubjectParenthetical(analysis);
  if (!match) return [];
  const { subject, parenthetical } = match;
  const opener = tree.getKey(parenthetical.start);
  const name = { start: 0, end: parenthetical.start - 1 };
  // With two nouns before the comma, the parenthetical could modify either.
  const isOneNoun =
    tree.findToken(name, (index) => !/^(?:NN|JJ|DT|PRP\$|POS|VBN)/.test(tree.getTag(index))) === NONE;
  const isList = tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBP' && !isPluralNoun(tree, subject);
  if (!isOneNoun || isList || mayResume(tree, parenthetical)) return [];
  const isRelative =
    (opener === 'which' || opener === 'who') &&
    isFiniteTag(tree.getTag(findVerbAfter(tree, parenthetical.start)));
  const copula = selectCopula(
    tree,
    parenthetical,
    findFiniteVerb(tree, tree.root),
    isPluralNoun(tree, subject),
  );
  const isPossessive =
    opener === 'whose' && tree.getTag(name.end - 1) === 'NNP' && !tree.getKey(name.end - 1).endsWith('s');
  const apostrophe = tree.source.includes('’') ? '’' : "'";
  const connective = isPossessive
    ? [`${apostrophe}s`]
    : isRelative
      ? []
      : copula
        ? [copula]
        : selectAppositionCopula(tree, subject, parenthetical);
  const mention = buildAnaphor(analysis, subject, name, opener === 'who' ? 'person' : undefined);
  if (!connective || !mention) return [];
  const split = createSplit(
    { start: parenthetical.end, end: parenthetical.end + 1 },
    mention.words,
    SIDE_FACT_REASON,
  );
  const opening = {
    start: name.end,
    end: parenthetical.start + (isRelative || isPossessive ? 1 : 0),
    words: connective,
  };
  return [{ ...split, edits: [opening, ...split.edits], repeated: mention.repeated }];
}
