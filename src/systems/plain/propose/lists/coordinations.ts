import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findBasePhraseEnd, findFiniteVerbs, findKeys } from '../phrases.ts';
import { countWords } from '../plans/restructuring.ts';
import { findFirstItemStarts, LIST_CUES } from './first-item.ts';
import { getItemType, type ItemType } from './item-types.ts';

/** One reading of a series: token spans without their separators. */
export interface Coordination {
  type: ItemType;
  items: Span[];
}

/** Tagging errors confuse the types in a group, so they may be mixed in one series. */
const CONFUSABLE_TYPES: ItemType[][] = [
  ['noun', 'gerund'],
  ['verb', 'finite'],
  ['finite', 'participle'],
];
const VERBAL_TYPES = createWordSet('verb finite gerund participle infinitive');

const areParallel = (a: ItemType, b: ItemType) =>
  a === b || CONFUSABLE_TYPES.some((group) => group.includes(a) && group.includes(b));

/** Returns the tokens of the conjunction at `index`, which for "and/or" are three. */
const getConjunctionSpan = ({ tree }: Analysis, index: number): Span => ({
  start: index,
  end: tree.getKey(index + 1) === '/' && tree.getKey(index + 2) === 'or' ? index + 3 : index + 1,
});

/** Whether the end of the last item probably belongs to every item: "copy, sell or lend the software". */
function hasSharedEnding(analysis: Analysis, { type, items }: Coordination): boolean {
  const { tree } = analysis;
  const last = items[items.length - 1];
  const others = items.slice(0, -1);
  const maxWordCount = Math.max(...others.map((item) => countWords(tree, item)));
  if (others.some(({ end }) => /^(?:IN|TO|DT|CC|MD|PRP\$)$/.test(tree.getTag(end - 1)))) return true;
  if (VERBAL_TYPES.has(type)) {
    const endsInVerb = ({ end }: Span) => tree.isVerb(end - 1) || tree.getTag(end - 1) === 'RP';
    const isBare = (item: Span) =>
      countWords(tree, item) === 1 || (endsInVerb(item) && item.end - item.start < 3);
    return isBare(others[others.length - 1]) && !isBare(last);
  }
  if (type !== 'noun') return false;
  const isBasePhrase = ({ start, end }: Span) => end - start === 1 || findBasePhraseEnd(tree, start) >= end;
  const hasPostmodifier = !isBasePhrase(last) && tree.getKey(findBasePhraseEnd(tree, last.start)) !== '(';
  return (
    (hasPostmodifier && maxWordCount <= 2) ||
    countWords(tree, last) > 3 * maxWordCount + 2 ||
    others.every(({ end }) => tree.getTag(end - 1).startsWith('JJ'))
  );
}

/** Whether `segment` holds the end of a lead-in, and so cannot be a whole item. */
const holdsLeadIn = (analysis: Analysis, type: ItemType, segment: Span) =>
  findKeys(analysis, segment, /^[:;]$/).length > 0 ||
  (type === 'noun' && analysis.tree.containsKey(segment, LIST_CUES));

/** Returns the readings of the series in `scope` whose last item follows the conjunction at `conjunction`. */
function findReadings(analysis: Analysis, scope: Span, conjunction: number): Coordination[] {
  const { tree } = analysis;
  const last = { start: getConjunctionSpan(analysis, conjunction).end, end: scope.end };
  const type = getItemType(analysis, last);
  if (type === 'other' || findKeys(analysis, last, /^[;:]$/).length > 0) return [];
  const hasSerialComma = tree.getKey(conjunction - 1) === ',';
  const commas = findKeys(analysis, { start: scope.start, end: conjunction - 1 }, /^,$/);
  const items = [last];
  let end = hasSerialComma ? conjunction - 1 : conjunction;
  const getReadings = (segment: Span) =>
    findFirstItemStarts(analysis, type, segment, items).map((start) => ({
      type,
      items: [{ start, end: segment.end }, ...items],
    }));
  for (const comma of commas.toReversed()) {
    const segment = { start: comma + 1, end };
    const isItem =
      (areParallel(type, getItemType(analysis, segment)) || (type === 'noun' && end - comma === 2)) &&
      !holdsLeadIn(analysis, type, segment);
    if (!isItem) return getReadings(segment);
    // If no first item precedes this segment, the comma ends an opening phrase, and the series starts here.
    const previous = {
      start: (commas.findLast((other) => other < comma) ?? scope.start - 1) + 1,
      end: comma,
    };
    const continues =
      findFirstItemStarts(analysis, type, previous, [segment, ...items]).length > 0 ||
      (previous.start > scope.start && areParallel(type, getItemType(analysis, previous)));
    if (!continues) return getReadings(segment);
    items.unshift(segment);
    end = comma;
  }
  return getReadings({ start: scope.start, end });
}

/** Whether the last item runs on into text that is not part of the series, such as the main clause. */
function overrunsSeries(analysis: Analysis, { type, items }: Coordination): boolean {
  const { tree } = analysis;
  const last = items[items.length - 1];
  const commas = findKeys(analysis, last, /^,$/);
  if (commas.length === 0) return false;
  const remainder = { start: commas[0] + 1, end: last.end };
  const isInnerSeries = findKeys(analysis, remainder, /^(?:and|or)$/).length > 0 && type !== 'noun';
  const isExample = /^(?:including|such|e\.g\.|for|like)$/.test(tree.getKey(remainder.start));
  return findFiniteVerbs(analysis, remainder).length > 0 || !(isInnerSeries || isExample);
}

/** Whether the items are participial adjuncts, the two sides of "between", or span the main verb or a dash. */
function isFalseSeries(analysis: Analysis, { type, items }: Coordination): boolean {
  const { tree } = analysis;
  const [first] = items;
  if (/^(?:gerund|participle)$/.test(type) && tree.getKey(first.start - 1) === ',') return true;
  if (
    items.length === 2 &&
    findKeys(analysis, first, /^between$/).length > findKeys(analysis, first, /^and$/).length
  )
    return true;
  if (items.some((item) => findKeys(analysis, item, /^(?:[–—]|--)$/).length % 2 === 1)) return true;
  const hasOwnVerb = (item: Span) =>
    findFiniteVerbs(analysis, item).some((verb) => tree.getTag(verb - 1) === 'CC');
  return type === 'noun' && items.some(hasOwnVerb);
}

/** Returns the readings of the comma-separated series that end where `scope` does. */
export function findCoordinations(analysis: Analysis, scope: Span): Coordination[] {
  const { tree } = analysis;
  return findKeys(analysis, scope, /^(?:and|or)$/)
    .filter((index) => !/^[/;:]$/.test(tree.getKey(index - 1)))
    .flatMap((conjunction) => findReadings(analysis, scope, conjunction))
    .filter(
      (reading) =>
        reading.items.length > 2 || reading.type !== 'noun' || hasOwnDeterminers(analysis, reading),
    )
    .filter((reading) => !isFalseSeries(analysis, reading))
    .filter((reading) => !hasSharedEnding(analysis, reading) && !overrunsSeries(analysis, reading));
}

/** Two noun phrases are a series only if each has its own determiner. */
const hasOwnDeterminers = ({ tree }: Analysis, { items }: Coordination) =>
  items.every(({ start }) => /^(?:DT|PRP\$)$/.test(tree.getTag(start)));
