import { isFiniteTag } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import {
  findOuterTokens,
  findPrecedingClauses,
  findSectionStart,
  joinKeys,
  skipAdverb,
  startsClause,
  type Clause,
} from './clauses.ts';
import { createSplitAt, hasSeparatorBefore } from './create-split.ts';
import { repeatWords, listSubjectReferences } from './mentions.ts';

const MAX_PREDICATE_TOKENS = 7;
const CONDITION_OPENER = /^(?:if|when|where|unless|should|in (?:the )?(?:event|case)) /;
const REPEATED_WORDS_REASON =
  'The sentence held two ideas, so each now has its own, with the shared words repeated.';

const findConjunctions = (analysis: Analysis): Span[] =>
  findOuterTokens(analysis, (index) =>
    /^(?:and|but|or|so|yet) |^as well as /.test(joinKeys(analysis.tree, index, 3)),
  ).map((start) => ({ start, end: start + (analysis.tree.getKey(start) === 'as' ? 3 : 1) }));

/** Returns the openings that keep a leading condition in force over a sentence that starts at `index`. */
function listScopeOpenings(analysis: Analysis, index: number): string[][] {
  const isConditional = CONDITION_OPENER.test(joinKeys(analysis.tree, findSectionStart(analysis, index)));
  return isConditional ? [[], ['in', 'that', 'case', ',']] : [[]];
}

/** "A, and B", "A; B" and "A: B", where B has its own subject. */
export function splitBeforeClause(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const separators = findOuterTokens(
    analysis,
    (index) => hasSeparatorBefore(tree, index) && tree.getTag(index) !== 'CC',
  )
    .filter(
      (index) => tree.getKey(index - 1) !== ',' || /^(?:however|therefore|thus) /.test(joinKeys(tree, index)),
    )
    .filter((index) => !/^(?:whereas|provided|so) /.test(joinKeys(tree, index)))
    .map((start) => ({ start, end: start }));
  return [...findConjunctions(analysis), ...separators].flatMap((span) => {
    const conjunction = span.start < span.end ? tree.getKey(span.start) : '';
    const isImperative = tree.getTag(0) === 'VB' && tree.getTag(span.end) === 'VB';
    const isWeak = /^(?:or|so|yet)$/.test(conjunction) && !hasSeparatorBefore(tree, span.start);
    if (conjunction === 'as' || isWeak || /^(?:that|whereas)$/.test(tree.getKey(span.end))) return [];
    if (
      !isImperative &&
      !(startsClause(analysis, span.end) && findPrecedingClauses(analysis, span.start - 1).length > 0)
    )
      return [];
    const connective = conjunction === 'and' || conjunction === '' ? [] : [conjunction];
    const end = connective.length === 0 && tree.getKey(span.end) === ',' ? span.end + 1 : span.end;
    return listScopeOpenings(analysis, span.start).map((scope) =>
      createSplitAt(tree, { ...span, end }, [...connective, ...scope], {
        variant: `${conjunction} ${scope.length}`,
      }),
    );
  });
}

/** Returns the tokens where the first conjunct may start, given that the second starts at `second`. */
function findConjunctStarts(
  analysis: Analysis,
  { verb }: Clause,
  conjunction: Span,
  second: number,
): number[] {
  const { tree } = analysis;
  const [tag, key] = [tree.getTag(second), tree.getKey(second)];
  const findStarts = (predicate: (index: number) => boolean) =>
    findOuterTokens(
      analysis,
      (index) =>
        index > verb && index <= verb + MAX_PREDICATE_TOKENS && index < conjunction.start && predicate(index),
    ).slice(0, 2);
  const isSameForm = (index: number) =>
    tree.getTag(index) === tag ||
    (/^VB[DN]$/.test(tag) && tree.getTag(index) === 'VBN') ||
    (tag === 'VBP' && tree.getTag(index) === 'VB');
  if (/^(?:VB|MD)/.test(tag)) {
    const mayBeFinite =
      isFiniteTag(tag) ||
      (tag === 'VBN' && /^VB[DN]$/.test(tree.getTag(verb))) ||
      (tag === 'VB' && /^VBP?$/.test(tree.getTag(verb)));
    return [...(mayBeFinite ? [verb] : []), ...findStarts(isSameForm)];
  }
  if (/^(?:TO|IN|WRB)$/.test(tag) || key === 'that') {
    const starts = findStarts((index) => tree.getKey(index) === key);
    return starts.length === 0 && key === 'that' ? [verb + 1] : starts;
  }
  const reported = findStarts(
    (index) => tree.getKey(index - 1) === 'that' || /^(?:said|says|added)$/.test(tree.getKey(index - 1)),
  );
  if (reported.length > 0 && startsClause(analysis, second)) return reported.slice(-1);
  // A noun phrase is split off only where a comma or its length shows that it is a major part.
  const isMajor =
    hasSeparatorBefore(tree, conjunction.start) ||
    conjunction.end - conjunction.start > 1 ||
    /^(?:DT|PRP\$)$/.test(tag);
  return isMajor && !(hasSeparatorBefore(tree, conjunction.start) && startsClause(analysis, second))
    ? findStarts(
        (index) =>
          /^(?:VB|IN|TO)/.test(tree.getTag(index - 1)) && /^(?:DT|NN|JJ|PRP\$|CD)/.test(tree.getTag(index)),
      )
    : [];
}

/** Inserts "also" into a predicate, after its first auxiliary if it has one. */
function insertAlso(tree: Tree, verb: number, predicate: string[]): string[] {
  const isAuxiliary =
    tree.getTag(verb) === 'MD' || tree.isFormOf(verb, 'be') || tree.getRelation(verb) === 'aux';
  return predicate.toSpliced(isAuxiliary ? 1 : 0, 0, 'also');
}

/** "We may do A and do B" becomes "We may do A. We may also do B": the subject and any shared words are repeated. */
export function splitWithSharedWords(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findConjunctions(analysis).flatMap((span) => {
    const conjunction = tree.getKey(span.start);
    const second = skipAdverb(tree, span.end);
    if (conjunction === 'so' || conjunction === 'yet') return [];
    return findPrecedingClauses(analysis, span.start).flatMap((clause) =>
      findConjunctStarts(analysis, clause, span, second).flatMap((start) => {
        // An adverb before the first conjunct belongs to that conjunct alone.
        const copied = {
          start: clause.verb,
          end: start > clause.verb && skipAdverb(tree, start - 1) === start ? start - 1 : start,
        };
        const predicate = repeatWords(analysis, copied);
        const isNegated = tree.containsKey(copied, NEGATIONS);
        // Only a negation distributes over "or".
        if (!predicate || (conjunction === 'or' && !isNegated)) return [];
        const hasAlso =
          tree.findToken({ start: span.end, end: second + 3 }, (index) =>
            /^(?:also|then|thus|therefore|so)$/.test(tree.getKey(index)),
          ) !== NONE;
        const addsAlso =
          conjunction !== 'but' &&
          predicate.length > 0 &&
          !hasAlso &&
          !isNegated &&
          !predicate.includes('also');
        const words = addsAlso ? insertAlso(tree, clause.verb, predicate) : predicate;
        const scope =
          conjunction === 'but' ? ['but'] : (listScopeOpenings(analysis, span.start).at(-1) ?? []);
        return listSubjectReferences(analysis, clause).map(({ words: subject, antecedent, variant }) =>
          createSplitAt(tree, span, [...scope, ...subject, ...words], {
            reason: REPEATED_WORDS_REASON,
            variant: `${conjunction} ${variant} ${tree.getTag(second).slice(0, 2)} ${Math.min(predicate.length, 2)}`,
            antecedent,
            copied,
          }),
        );
      }),
    );
  });
}
