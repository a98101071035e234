import { NONE } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findBasePhraseStart, findKeys, findTopLevelTokens, skipAdverbs, SUBORDINATORS } from '../phrases.ts';
import { countWords } from '../plans/restructuring.ts';
import { getItemType, getVerbType, isClause, type ItemType } from './item-types.ts';

/* Separators mark every edge of a series but its start, so the candidates for that are ranked by parallelism. */

/** Words that usually introduce a series of noun phrases. */
export const LIST_CUES = createWordSet('including include includes included : namely comprising comprises');
const MAX_READINGS = 2;
/** A reading that scores this much less than the best is not proposed. */
const MAX_SCORE_GAP = 2;

const followsCue = ({ tree }: Analysis, index: number) =>
  LIST_CUES.has(tree.getKey(index - 1)) ||
  /^(?:such as|limited to|for example|consists? of|without limitation) ?,?$/.test(
    tree.getText({ start: Math.max(index - (tree.getKey(index - 1) === ',' ? 3 : 2), 0), end: index }),
  );

function canStartNounItem(analysis: Analysis, item: Span, others: readonly Span[]): boolean {
  const { tree } = analysis;
  const { start } = item;
  if (!/^(?:noun|gerund)$/.test(getItemType(analysis, item)) && item.end - start > 1) return false;
  if (followsCue(analysis, start)) return true;
  // A determiner that the other items lack governs all of them, so it ends the lead-in.
  const sharesDeterminer = (index: number) =>
    /^(?:your|our|their|its|his|her|any|all|no)$/.test(tree.getKey(index)) &&
    others.every((other) => !/^(?:DT|PRP\$)$/.test(tree.getTag(other.start)));
  if (sharesDeterminer(start)) return false;
  const previous = sharesDeterminer(start - 1) ? start - 2 : start - 1;
  const isInsidePhrase =
    tree.getTag(previous) !== 'PRP' &&
    findBasePhraseStart(tree, start + 1) < previous + 1 &&
    !tree.isBoundary(previous);
  return (
    (/^(?:VB|IN|TO|RP)/.test(tree.getTag(previous)) ||
      /^(?:either|both|us|you|them|me|him)$/.test(tree.getKey(previous))) &&
    !isInsidePhrase &&
    !/^(?:between|than)$/.test(tree.getKey(previous)) &&
    !SUBORDINATORS.has(tree.getKey(previous))
  );
}

function canStartItem(analysis: Analysis, type: ItemType, item: Span, others: readonly Span[]): boolean {
  const { tree } = analysis;
  const { start } = item;
  const previousKey = tree.getKey(start - 1);
  if (
    /^(?:either|both)$/.test(tree.getKey(start)) ||
    (tree.getTag(start - 1) === 'CC' && !/^(?:either|both)$/.test(previousKey))
  )
    return false;
  switch (type) {
    case 'noun':
      return canStartNounItem(analysis, item, others);
    case 'clause':
      return (SUBORDINATORS.has(previousKey) || previousKey === ':') && isClause(analysis, item);
    case 'subordinate':
      return (
        getItemType(analysis, item) === type &&
        (others.length > 1 || tree.getKey(start) === tree.getKey(others[0].start))
      );
    case 'preposition':
      return (
        getItemType(analysis, item) === type &&
        !tree.getTag(start).startsWith('RB') &&
        (tree.getKey(start) === tree.getKey(others[0].start) ||
          (others.length > 1 && tree.getKey(start) !== 'of'))
      );
    case 'infinitive':
      return tree.getKey(start) === 'to' && previousKey !== 'order' && getItemType(analysis, item) === type;
    default: {
      // "Not" and "also" govern the whole series, and a manner adverb only its own item.
      if (/^RB/.test(tree.getTag(start)) && !tree.getKey(start).endsWith('ly')) return false;
      if (tree.getTag(start - 1) === 'RB' && previousKey.endsWith('ly') && previousKey !== 'only')
        return false;
      const verb = skipAdverbs(tree, start);
      const getFormClass = (index: number) => tree.getTag(index).replace(/^(?:VBZ|MD)$/, 'finite');
      const otherVerb = skipAdverbs(tree, others[0].start);
      return (
        (getVerbType(analysis, verb) === type && (type !== 'finite' || tree.getTag(verb) !== 'VBD')) ||
        (getFormClass(verb) === getFormClass(otherVerb) && getVerbType(analysis, verb) !== undefined) ||
        (/^VB[DN]$/.test(tree.getTag(otherVerb)) &&
          /^VB[DN]$/.test(tree.getTag(verb)) &&
          tree.getRelation(verb) !== 'amod')
      );
    }
  }
}

function scoreFirstItem(analysis: Analysis, item: Span, others: readonly Span[]): number {
  const { tree } = analysis;
  const isInside = (index: number, { start, end }: Span) => index >= start && index < end;
  const conjunct = tree.findToken(
    others[0],
    (index) => tree.getRelation(index) === 'conj' && isInside(tree.getHead(index), item),
  );
  const head = tree.getHead(conjunct);
  const matchesParse =
    head !== NONE &&
    (skipAdverbs(tree, item.start) === head ||
      (findBasePhraseStart(tree, head + 1) >= item.start - 1 &&
        findBasePhraseStart(tree, head + 1) <= item.start) ||
      Math.abs(tree.getPhraseSpan(head).start - item.start) <= 1);
  const meanWordCount = others.reduce((total, other) => total + countWords(tree, other), 0) / others.length;
  const lengthMismatch = Math.abs(Math.log((countWords(tree, item) + 1) / (meanWordCount + 1)));
  const sharesFirstWord = others.some(({ start }) => tree.getKey(start) === tree.getKey(item.start));
  const containsCue = findTopLevelTokens(analysis, { ...item, start: item.start + 1 }, (index) =>
    followsCue(analysis, index),
  );
  return (
    (followsCue(analysis, item.start) ? 3 : 0) +
    (matchesParse ? 1.5 : 0) +
    (sharesFirstWord ? 1.5 : 0) +
    (/^(?:MD|TO)$/.test(tree.getTag(item.start - 1)) ? 0.5 : 0) -
    (tree.getKey(item.start - 1) === 'of' ? 0.7 : 0) -
    (containsCue.length > 0 ? 2 : 0) -
    1.5 * lengthMismatch
  );
}

/** Returns the likeliest starts in `segment` of an item that ends with it and is parallel to `others`. */
export function findFirstItemStarts(
  analysis: Analysis,
  type: ItemType,
  segment: Span,
  others: readonly Span[],
): number[] {
  const firstStart = Math.max(segment.start, (findKeys(analysis, segment, /^[;:]$/).at(-1) ?? NONE) + 1);
  const candidates = findTopLevelTokens(analysis, { ...segment, start: firstStart }, (start) =>
    canStartItem(analysis, type, { start, end: segment.end }, others),
  )
    .map((start) => ({ start, score: scoreFirstItem(analysis, { start, end: segment.end }, others) }))
    .sort((a, b) => b.score - a.score);
  return candidates
    .filter(({ score }) => score > candidates[0].score - MAX_SCORE_GAP)
    .slice(0, MAX_READINGS)
    .map(({ start }) => start);
}
