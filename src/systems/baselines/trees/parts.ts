import { selectArticle } from '../../../syntax/article.ts';
import type { Change, Piece } from '../../../text/pieces.ts';
import type { Span } from '../../../text/span.ts';
import type { Segment } from '../../pbmt-r/edits.ts';
import { writePieces } from '../../pbmt-r/writer.ts';
import type { Sentence } from './sentence.ts';

/**
 * A span of tokens in an output: copied, or replaced by `words`. An output lists its parts in its own order, and
 * omits dropped spans. Parts that share a `change` object are applied or reverted atomically.
 */
export interface Part extends Span {
  words?: readonly number[];
  change?: Change;
}

const createDropChange = (): Change => ({
  kind: 'drop',
  reason: 'Simpler texts often leave out a phrase like this.',
});
const createMoveChange = (): Change => ({ kind: 'rewrite', reason: 'The words were put in another order.' });
const isDrop = ({ words }: Part) => words?.length === 0;

/** Returns the output word ids of `parts`. */
export function getWordIds({ ids }: Sentence, parts: readonly Part[]): number[] {
  const wordIds: number[] = [];
  for (const { start, end, words } of parts) {
    if (words) wordIds.push(...words);
    else for (let index = start; index < end; index++) wordIds.push(ids[index]);
  }
  return wordIds;
}

/** Returns parts that replace `span` with `words`, copying the common prefix and suffix. */
export function buildReplacementParts(
  { ids }: Sentence,
  span: Span,
  words: readonly number[],
  change: Change,
): Part[] {
  let { start, end } = span;
  let [first, last] = [0, words.length];
  for (; start < end && first < last && ids[start] === words[first]; first++) start++;
  for (; start < end && first < last && ids[end - 1] === words[last - 1]; last--) end--;
  const parts: Part[] = [
    { start: span.start, end: start },
    { start, end, words: words.slice(first, last), change },
    { start: end, end: span.end },
  ];
  return parts.filter((part) => part.end > part.start || part.words?.length);
}

const isRepairable = (key: string) => key === ',' || key === 'a' || key === 'an';

/**
 * Returns copies of `parts`, with a drop part before the successor of each omitted span. Adjacent copied tokens are
 * merged, except across markup and around each token that `repairCommasAndArticles` may change.
 */
function insertDropParts({ tokens, followsMarkup }: Sentence, parts: readonly Part[]): Part[] {
  const isCovered = new Uint8Array(tokens.length);
  for (const { start, end } of parts) for (let index = start; index < end; index++) isCovered[index] = 1;
  const expandedParts: Part[] = [];
  const dropBefore = (end: number) => {
    let start = end;
    while (start > 0 && !isCovered[start - 1]) isCovered[--start] = 1;
    if (start < end) expandedParts.push({ start, end, words: [], change: createDropChange() });
  };
  for (const part of parts) {
    dropBefore(part.start);
    if (part.words) {
      expandedParts.push({ start: part.start, end: part.end, words: part.words, change: part.change });
      continue;
    }
    for (let start = part.start; start < part.end; start++) {
      const last = expandedParts.at(-1);
      const continues = last?.end === start && !last.words && !followsMarkup[start];
      if (continues && !isRepairable(tokens[start].key) && !isRepairable(tokens[start - 1].key)) last.end++;
      else expandedParts.push({ start, end: start + 1, words: undefined, change: undefined });
    }
  }
  dropBefore(tokens.length);
  return expandedParts;
}

/** Repairs tokens adjacent to an edit, in place: removes dangling commas, and selects "a" or "an". */
function repairCommasAndArticles(sentence: Sentence, parts: Part[]): void {
  const { tokens } = sentence;
  const getEdgeWord = ({ start, end, words }: Part, index: 0 | -1) => {
    const id = words?.at(index);
    return id === undefined ? tokens[index === 0 ? start : end - 1].text : sentence.getSurfaceForm(id);
  };
  parts.forEach((part, index) => {
    const key = part.words ? '' : tokens[part.start].key;
    const [previousChange, nextChange] = [
      index > 0 ? parts[index - 1].change : undefined,
      parts.at(index + 1)?.change,
    ];
    if (!isRepairable(key) || !(previousChange ?? nextChange)) return;
    const previous = parts.findLast((other, otherIndex) => otherIndex < index && !isDrop(other));
    const previousWord = previous ? getEdgeWord(previous, -1) : '.';
    let following = index + 1;
    while (following < parts.length && isDrop(parts[following])) following++;
    const next = parts.at(following) ? getEdgeWord(parts[following], 0) : '.';
    if (
      key === ',' &&
      ((previousChange && /^[.,(]$/.test(previousWord)) || (nextChange && /^[.,;:!?)]$/.test(next)))
    ) {
      parts[index] = { ...part, words: [], change: nextChange ?? previousChange };
      return;
    }
    const isArticle = /^an?$/.test(key) && (key === tokens[part.start].text || previousWord === '.');
    if (isArticle && nextChange && /^[\p{L}\p{N}]/u.test(next) && selectArticle(next) !== key) {
      const words = sentence.getIds([selectArticle(next)]);
      if (words) parts[index] = { ...part, words, change: nextChange };
    }
  });
}

/** Merges each reordered range of `parts` into one change, in place, since it can only be undone as a unit. */
function mergeMoves(parts: readonly Part[]): void {
  let [covered, maxEnd, first] = [0, 0, -1];
  parts.forEach(({ start, end }, index) => {
    if (first < 0 && start !== covered) first = index;
    covered += end - start;
    maxEnd = Math.max(maxEnd, end);
    if (first < 0 || maxEnd > covered) return;
    const reorderedParts = parts.slice(first, index + 1);
    const inside = new Set(reorderedParts.map(({ change }) => change));
    const change = [...inside].find((other) => other?.kind === 'split') ?? createMoveChange();
    for (const part of parts) if (part.change && inside.has(part.change)) part.change = change;
    for (const part of reorderedParts) part.change = change;
    first = -1;
  });
}

/** Returns the pieces and changes of `output`, and its word ids after comma and article repair. */
export function writeParts(
  sentence: Sentence,
  output: readonly Part[],
): { pieces: Piece[]; changes: Change[]; words: number[] } {
  const parts = insertDropParts(sentence, output);
  repairCommasAndArticles(sentence, parts);
  mergeMoves(parts);
  const changeIndices = new Map<Change, number>();
  const segments: Segment[] = [];
  for (const { start, end, words, change } of parts) {
    if (change && !changeIndices.has(change)) changeIndices.set(change, changeIndices.size);
    const changeIndex = change && changeIndices.get(change);
    const last = segments.at(-1);
    const continues = last?.end === start && last.change === changeIndex && !sentence.followsMarkup[start];
    if (continues && !words && !last.words) last.end = end;
    else segments.push({ start, end, words, change: changeIndex, anchor: start });
  }
  const pieces =
    changeIndices.size > 0 ? writePieces(sentence, segments) : [{ start: 0, end: sentence.text.length }];
  return { pieces, changes: [...changeIndices.keys()], words: getWordIds(sentence, parts) };
}
