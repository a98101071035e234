import { isFiniteTag } from '../../../../syntax/clause.ts';
import type { Tree } from '../../../../syntax/tree.ts';
import { NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { SIDE_FACT_REASON, type Restructuring } from '../plans/restructuring.ts';
import {
  findOuterTokens,
  findPrecedingClauses,
  isPastClause,
  joinKeys,
  selectBeForm,
  skipAdverb,
  startsClause,
} from './clauses.ts';
import { createSplitAt, hasSeparatorBefore } from './create-split.ts';
import { listAntecedentReferences, listSubjectReferences, type Reference } from './mentions.ts';

const SCOPE_WORDS = new Set([...NEGATIONS, ...createWordSet('any all only every each if unless')]);

/** Returns whether `verb` has a plural subject, or undefined if its form does not tell. */
function getVerbNumber(tree: Tree, verb: number): boolean | undefined {
  if (tree.getTag(verb) === 'VBP' || tree.getKey(verb) === 'were') return true;
  return tree.getTag(verb) === 'VBZ' || tree.getKey(verb) === 'was' ? false : undefined;
}

/** Whether a modifier at `index` limits a negation or a quantifier, as in "not liable for any loss caused by fire". */
const restrictsScope = (tree: Tree, index: number): boolean =>
  !hasSeparatorBefore(tree, index) && tree.containsKey({ start: 0, end: index }, SCOPE_WORDS);

/** Returns the ways to refer to what a trailing modifier describes: a preceding noun or, after "is", the subject. */
function listReferences(analysis: Analysis, index: number, isPlural?: boolean): Reference[] {
  const { tree } = analysis;
  const clause = findPrecedingClauses(analysis, index).at(0);
  if (!clause || restrictsScope(tree, index)) return [];
  const isDefinition = tree.isFormOf(clause.verb, 'be') && /^(?:DT|CD)$/.test(tree.getTag(clause.verb + 1));
  const subjects = isDefinition ? listSubjectReferences(analysis, clause) : [];
  return [
    ...listAntecedentReferences(analysis, index, isPlural),
    ...subjects.filter(
      (subject) =>
        subject.isPlural !== !(isPlural ?? subject.isPlural) &&
        !(subject.words[0] === 'it' && tree.getKey(index) === 'who'),
    ),
  ];
}

/** "…, which does A" and "… that does A" become "This does A", or repeat the noun. */
export function splitRelativeClause(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isPronoun = (index: number) =>
    /^(?:which|who|that)$/.test(tree.getKey(index)) &&
    tree.getTag(index - 1) !== 'IN' &&
    isFiniteTag(tree.getTag(skipAdverb(tree, index + 1)));
  return findOuterTokens(analysis, isPronoun).flatMap((start) => {
    const isPlural = getVerbNumber(tree, skipAdverb(tree, start + 1));
    const references: Partial<Reference>[] = listReferences(analysis, start, isPlural);
    const mayReferToClause =
      tree.getKey(start) === 'which' &&
      !isPlural &&
      !restrictsScope(tree, start) &&
      findPrecedingClauses(analysis, start).length > 0;
    if (mayReferToClause && !references.some(({ words }) => words?.join() === 'this'))
      references.push({ words: ['this'], variant: 'clause' });
    return references.map(({ words = [], antecedent, variant }) =>
      createSplitAt(tree, { start, end: start + 1 }, words, {
        reason: SIDE_FACT_REASON,
        variant: `${tree.getKey(start)} ${variant}`,
        antecedent,
      }),
    );
  });
}

/** "…, some of which are A" becomes "Some of these are A", and "… in which A" becomes "In this plan, A". */
export function splitPrepositionalRelative(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isPronoun = (index: number) =>
    /^wh(?:ich|om)$/.test(tree.getKey(index)) && /^(?:IN|TO)$/.test(tree.getTag(index - 1));
  return findOuterTokens(analysis, isPronoun).flatMap((pronoun) => {
    const details = { reason: SIDE_FACT_REASON, variant: tree.getKey(pronoun - 1) };
    const start = [pronoun - 2, pronoun - 3].find((index) => hasSeparatorBefore(tree, index));
    if (tree.getKey(pronoun - 1) === 'of' && start !== undefined) {
      const split = createSplitAt(tree, { start, end: start }, [], details);
      const edit = {
        start: pronoun,
        end: pronoun + 1,
        words: [tree.getKey(pronoun) === 'whom' ? 'them' : 'these'],
      };
      return findPrecedingClauses(analysis, start).length > 0
        ? { ...split, edits: [...split.edits, edit] }
        : [];
    }
    if (
      !/^(?:in|under|during|through|at|by)$/.test(details.variant) ||
      !startsClause(analysis, pronoun + 1) ||
      /^(?:case|event|point|time)$/.test(tree.getKey(pronoun + 1))
    )
      return [];
    return listReferences(analysis, pronoun - 1)
      .filter(({ variant }) => variant.startsWith('noun'))
      .map(({ words, antecedent }) =>
        createSplitAt(tree, { start: pronoun - 1, end: pronoun + 1 }, [details.variant, ...words, ','], {
          ...details,
          antecedent,
        }),
      );
  });
}

/** "…, built in 1790" and "…, a wooden house" become "It was built in 1790" and "This is a wooden house". */
export function splitReducedRelative(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isModifier = (index: number) => {
    const first = skipAdverb(tree, index);
    const isParticiple = tree.getTag(first) === 'VBN' && /^(?:IN|TO|RB|RP)$/.test(tree.getTag(first + 1));
    if (!hasSeparatorBefore(tree, index))
      return isParticiple && (tree.isNoun(index - 1) || tree.getKey(index - 1) === ')');
    return (
      isParticiple ||
      (/^(?:an?|one of|the) /.test(joinKeys(tree, index, 2)) && !startsClause(analysis, index))
    );
  };
  return findOuterTokens(analysis, isModifier).flatMap((start) => {
    const clause = findPrecedingClauses(analysis, start).at(0);
    if (!clause) return [];
    const isApposition = /^(?:DT|CD)$/.test(tree.getTag(start));
    const hasAgent = tree.getKey(skipAdverb(tree, start) + 1) === 'by';
    const tenses = isPastClause(tree, clause)
      ? isApposition
        ? [true, false]
        : [true]
      : hasAgent
        ? [false, true]
        : [false];
    // An apposition describes only the noun before it.
    return listReferences(analysis, start)
      .filter(({ variant }) => !isApposition || !variant.endsWith('1'))
      .flatMap(({ words, antecedent, isPlural, variant }) =>
        tenses.map((isPast) =>
          createSplitAt(tree, { start, end: start }, [...words, selectBeForm(isPast, isPlural)], {
            reason: SIDE_FACT_REASON,
            variant: `${isApposition ? 'apposition' : 'participle'} ${variant} ${isPast}`,
            antecedent,
          }),
        ),
      );
  });
}
