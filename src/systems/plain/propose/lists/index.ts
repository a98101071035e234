import { NONE } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findFiniteVerbs, findKeys, findSentenceEnd } from '../phrases.ts';
import { countWords, isEnclosed, type Restructuring } from '../plans/restructuring.ts';
import { findCoordinations } from './coordinations.ts';
import type { ItemType } from './item-types.ts';
import { createList, isWorthListing } from './list.ts';
import { findEnumerations, findSemicolonSeries } from './marked-series.ts';
import { listBeforeAdjunct, listLeadingConditions, listSubjects } from './moved-remainder.ts';

type Generator = (analysis: Analysis) => Restructuring[];

/** Whether the text before `items` can introduce them, and does not still await its main clause. */
function hasLeadIn(analysis: Analysis, items: readonly Span[]): boolean {
  const { tree } = analysis;
  const leadIn = { start: 0, end: items[0].start };
  const isInOpeningClause =
    /^(?:if|when|where|unless|although|while|because|once|as|after|before)$/.test(tree.getKey(0)) &&
    findKeys(analysis, leadIn, /^(?:,|then)$/).length === 0 &&
    findFiniteVerbs(analysis, leadIn).length < 2;
  const hasVerbOrManyItems =
    items.length > 2 || tree.findToken(leadIn, (index) => /^(?:VB|MD)/.test(tree.getTag(index))) !== NONE;
  return countWords(tree, leadIn) >= 2 && !isInOpeningClause && hasVerbOrManyItems;
}

/** Returns a generator that lists each series of `findSeries` where it stands. */
const createGenerator =
  (findSeries: (analysis: Analysis) => Span[][]): Generator =>
  (analysis) =>
    findSeries(analysis)
      .filter((items) => isWorthListing(analysis, items) && hasLeadIn(analysis, items))
      .filter(
        (items) =>
          !isEnclosed(analysis, items[0].start - 1) || analysis.tree.getKey(items[0].start - 1) === ')',
      )
      .map((items) => createList(analysis, items));

const finalCoordinationsCache = new WeakMap<Analysis, ReturnType<typeof findCoordinations>>();

const createCoordinationGenerator = (...types: ItemType[]): Generator =>
  createGenerator((analysis) => {
    const coordinations =
      finalCoordinationsCache.get(analysis) ??
      findCoordinations(analysis, { start: 0, end: findSentenceEnd(analysis.tree) });
    finalCoordinationsCache.set(analysis, coordinations);
    return coordinations.filter(({ type }) => types.includes(type)).map(({ items }) => items);
  });

/** A question or a lead-in cannot end in a list. */
const restrictToStatements =
  (generate: Generator): Generator =>
  (analysis) =>
    /^(?:[?:,]|and|or)$/.test(analysis.tree.getKey(analysis.tree.length - 1)) ? [] : generate(analysis);

/**
 * Generators of bulleted lists, by pattern name. A list runs to the end of its sentence, so a plan holds at most one,
 * and no split after its first item prefix. Edits may be insertions, and a conjunction or a moved token that one edit
 * deletes is among the `words` of the same restructuring.
 */
export const LIST_GENERATORS: Record<string, Generator> = Object.fromEntries(
  Object.entries({
    'list-enumerated': createGenerator(findEnumerations),
    'list-semicolons': createGenerator(findSemicolonSeries),
    'list-nouns': createCoordinationGenerator('noun'),
    'list-verbs': createCoordinationGenerator('verb', 'finite', 'gerund', 'participle'),
    'list-phrases': createCoordinationGenerator('preposition', 'infinitive'),
    'list-clauses': createCoordinationGenerator('clause', 'subordinate'),
    'list-leading-conditions': listLeadingConditions,
    'list-subjects': listSubjects,
    'list-before-adjunct': listBeforeAdjunct,
  }).map(([name, generate]) => [name, restrictToStatements(generate)]),
);
