import { NONE } from '../../../../syntax/tree.ts';
import { NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import { LIST_ITEM_PREFIX } from '../../../../text/pieces.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { copyWords, insertBefore } from '../moves.ts';
import {
  findBasePhraseEnd,
  findFiniteVerbs,
  findKeys,
  findSentenceEnd,
  findTopLevelTokens,
} from '../phrases.ts';
import { countWords, type Restructuring } from '../plans/restructuring.ts';
import { findCoordinations } from './coordinations.ts';
import { getItemType, isClause } from './item-types.ts';
import { createLeadInEdit, createListFromEdits, createSeparatorEdits, isWorthListing } from './list.ts';
import { findEnumerations } from './marked-series.ts';

/* Series that do not end their sentence. The remainder moves before the list. */

const MAX_MOVED_WORDS = 18;
const FRONTABLE_OPENER =
  /^(?:if|unless|when|before|after|within|in order to|to the extent|subject to|by \d|on or before)\b/;

/** Returns the words of a `remainder` that is short and simple enough to move. */
function copyRemainder(analysis: Analysis, remainder: Span): string[] | undefined {
  const wordCount = countWords(analysis.tree, remainder);
  const isSimple =
    wordCount >= 2 && wordCount <= MAX_MOVED_WORDS && findKeys(analysis, remainder, /^[;:]$/).length === 0;
  return isSimple ? copyWords(analysis, remainder) : undefined;
}

const findSeriesIn = (analysis: Analysis, scope: Span): Span[][] =>
  findCoordinations(analysis, scope)
    .map(({ items }) => items)
    .filter((items) => isWorthListing(analysis, items));

/** "If A, B or C, you must pay." becomes "You must pay if: A, B, or C." */
export function listLeadingConditions(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  if (!/^(?:if|when|where|unless)$/.test(tree.getKey(0))) return [];
  const end = findSentenceEnd(tree);
  return findKeys(analysis, { start: 0, end }, /^,$/).flatMap((comma) => {
    const main = { start: tree.getKey(comma + 1) === 'then' ? comma + 2 : comma + 1, end };
    const isImperative = tree.getTag(main.start) === 'VB' || tree.getKey(main.start) === 'please';
    const startsItem = tree.getTag(main.start) === 'CC' || (isImperative && tree.root < comma);
    // A pronoun would precede its antecedent, and a second condition would change the scope of the first.
    const cannotPrecede =
      findKeys(analysis, main, /^(?:it|they|them|their|its|he|she|this|these|those|such|that|if|unless|,)$/)
        .length > 0;
    const words = copyRemainder(analysis, main);
    if (!words || startsItem || cannotPrecede || !(isImperative || isClause(analysis, main))) return [];
    const enumerations = findEnumerations(analysis)
      .filter((items) => items[items.length - 1].start < comma)
      .map((items) => items.with(-1, { start: items[items.length - 1].start, end: comma }));
    const series = enumerations.length > 0 ? enumerations : findSeriesIn(analysis, { start: 0, end: comma });
    return series
      .filter((items) => items[0].start > 0)
      .map((items) =>
        createListFromEdits([
          insertBefore(analysis, 0, words),
          createLeadInEdit(analysis, items[0].start),
          ...createSeparatorEdits(analysis, items),
          { start: comma, end, words: [] },
        ]),
      );
  });
}

/** "A, B and C are not covered." becomes "The following are not covered: A, B, and C." */
export function listSubjects(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const end = findSentenceEnd(tree);
  const verb = findFiniteVerbs(analysis, { start: 0, end }).at(0) ?? NONE;
  if (verb === NONE) return [];
  const commas = findKeys(analysis, { start: 0, end: verb }, /^,$/);
  const conjunction = findKeys(analysis, { start: commas.at(-1) ?? verb, end: verb }, /^and$/).at(-1);
  const predicate = copyRemainder(analysis, { start: verb, end });
  if (conjunction === undefined || !predicate || /^(?:VBZ)$/.test(tree.getTag(verb))) return [];
  const separators = [...commas.filter((comma) => comma !== conjunction - 1), conjunction];
  const items = [NONE, ...separators].map((separator, index) => {
    const itemEnd = separators.at(index) ?? verb;
    return { start: separator + 1, end: tree.getKey(itemEnd - 1) === ',' ? itemEnd - 1 : itemEnd };
  });
  const isSeries =
    items.length > 2 &&
    isWorthListing(analysis, items) &&
    items.every((item) => getItemType(analysis, item) === 'noun') &&
    countWords(tree, items[items.length - 1]) <=
      2 * Math.max(...items.slice(0, -1).map((item) => countWords(tree, item))) &&
    findKeys(analysis, { start: verb, end }, /^[,]$/).length === 0 &&
    findKeys(analysis, items[0], /^(?:such|including|like)$/).length === 0 &&
    !tree.containsKey(items[0], NEGATIONS);
  if (!isSeries) return [];
  return [
    createListFromEdits([
      insertBefore(analysis, 0, ['the', 'following', ...predicate, ':', LIST_ITEM_PREFIX]),
      ...createSeparatorEdits(analysis, items),
      { start: verb, end, words: [] },
    ]),
  ];
}

/** "Send A, B and C within 14 days." becomes "Within 14 days, send: A, B, and C." */
export function listBeforeAdjunct(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const end = findSentenceEnd(tree);
  const startsWithSubject = findBasePhraseEnd(tree, 0) !== NONE || /^(?:VB|UH)$/.test(tree.getTag(0));
  if (!startsWithSubject) return [];
  const openers = findTopLevelTokens(
    analysis,
    { start: 1, end },
    (start) =>
      FRONTABLE_OPENER.test(tree.getText({ start, end: Math.min(start + 3, end) })) &&
      !/^(?:CC|RB)$/.test(tree.getTag(start - 1)),
  );
  return openers.flatMap((start) => {
    const words = copyRemainder(analysis, { start, end });
    const refersBack =
      findKeys(analysis, { start, end }, /^(?:it|they|them|their|its|such|those|these|so|,)$/).length > 0;
    const clauseCount = /^(?:if|unless|when|before|after)$/.test(tree.getKey(start)) ? 1 : 0;
    if (!words || refersBack || findFiniteVerbs(analysis, { start, end }).length > clauseCount) return [];
    const seriesEnd = tree.getKey(start - 1) === ',' ? start - 1 : start;
    return findSeriesIn(analysis, { start: 0, end: seriesEnd })
      .filter((items) => items.length > 2 && items[0].start > 1)
      .filter(
        (items) =>
          findFiniteVerbs(analysis, { start: 0, end: items[0].start }).length ===
          (tree.getTag(tree.root) === 'VB' && tree.root < 2 ? 0 : 1),
      )
      .map((items) =>
        createListFromEdits([
          insertBefore(analysis, 0, [...words, ',']),
          createLeadInEdit(analysis, items[0].start),
          ...createSeparatorEdits(analysis, items),
          { start: seriesEnd, end, words: [] },
        ]),
      );
  });
}
