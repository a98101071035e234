import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findFiniteVerbs, findKeys, findSentenceEnd } from '../phrases.ts';
import { findFirstItemStarts } from './first-item.ts';
import { getItemType } from './item-types.ts';

/* Series whose items the author has marked, with semicolons or with enumerators. */

const ENUMERATOR_SEQUENCES = [
  'a b c d e f g h i j k l m n o p',
  'i ii iii iv v vi vii viii ix x xi xii',
  '1 2 3 4 5 6 7 8 9 10 11 12',
  'x y z',
].map((sequence) => sequence.split(' '));
const SEPARATOR = /^(?:[,;/]|and|or)$/;
const REFERENCE_NOUN = /^(?:sub-?)?(?:section|clause|paragraph|article|item|rule|step|point|figure)s?$/;

/** Returns the start of the enumerator "(label)" or "label)" at `index`, if there is one. */
function findEnumeratorStart({ tree }: Analysis, index: number, label: string): number | undefined {
  if (tree.getKey(index) !== label || tree.getKey(index + 1) !== ')') return undefined;
  const start = tree.getKey(index - 1) === '(' ? index - 1 : index;
  const isReference =
    (start > 0 && tree.getGapBefore(start) === '') ||
    REFERENCE_NOUN.test(tree.getKey(start - 1)) ||
    /^(?:[,.;)]|and|or|of|above|below)$/.test(tree.getKey(index + 2));
  return isReference ? undefined : start;
}

/** Returns each series "(a) … (b) …" that runs to the end of the sentence. Items keep their enumerators. */
export function findEnumerations(analysis: Analysis): Span[][] {
  const { tree } = analysis;
  return ENUMERATOR_SEQUENCES.flatMap((labels) => {
    const starts: number[] = [];
    for (let index = 0; index < tree.length; index++) {
      const start = findEnumeratorStart(analysis, index, labels[starts.length]);
      if (start !== undefined) starts.push(start);
    }
    const items = starts.map((start, index) => {
      let end = starts.at(index + 1) ?? findSentenceEnd(tree);
      while (SEPARATOR.test(tree.getKey(end - 1))) end--;
      return { start, end };
    });
    const isSeparated = items.slice(1).every(({ start }, index) => items[index].end < start);
    return items.length > 1 && isSeparated ? [items] : [];
  });
}

/** Returns the readings of a series "A; B; and C" that ends the sentence. */
export function findSemicolonSeries(analysis: Analysis): Span[][] {
  const { tree } = analysis;
  const end = findSentenceEnd(tree);
  const semicolons = findKeys(analysis, { start: 0, end }, /^;$/);
  if (semicolons.length === 0) return [];
  const others = semicolons.map((semicolon, index) => {
    let start = semicolon + 1;
    while (SEPARATOR.test(tree.getKey(start))) start++;
    return { start, end: semicolons.at(index + 1) ?? end };
  });
  const firstSegment = { start: 0, end: semicolons[0] };
  const colon = findKeys(analysis, firstSegment, /^:$/).at(-1);
  if (others.some(({ start, end }) => start >= end)) return [];
  if (colon !== undefined) return [[{ start: colon + 1, end: semicolons[0] }, ...others]];
  const hasConjunction = others[others.length - 1].start > semicolons[semicolons.length - 1] + 1;
  const isSeriesOfClauses = others.every((item) => findFiniteVerbs(analysis, item).length > 0);
  if (others.length < 2 && (!hasConjunction || isSeriesOfClauses)) return [];
  return findFirstItemStarts(analysis, getItemType(analysis, others[0]), firstSegment, others).map(
    (start) => [{ start, end: semicolons[0] }, ...others],
  );
}
