import { bisectRight, cumsum } from 'd3-array';
import type { SegmentedDocument } from '../../browser/segmented-document.ts';
import { applyEdits } from '../../documents/edits.ts';
import type { TextEdit } from '../../documents/model.ts';
import { shiftSpan, type Span } from '../../text/span.ts';
import type { Choice } from './choice.ts';
import { diffWords } from './word-diff.ts';

/**
 * The simplified text as alternating parts: sentence `i` is at index `2i + 1`, between two gaps. A gap holds what no
 * sentence does: spaces, line ends, list markers and code. An edit can only delete from a gap, so all typed text is in
 * a sentence, where it is counted and checked.
 */
export type OutputParts = readonly string[];

type Boundaries = Pick<SegmentedDocument, 'text' | 'starts' | 'ends'>;
type GapChoices = Pick<Choice, 'gapBefore' | 'gapAfter'>;

const SENTENCE_END = /[.!?:;…]["'”’)*_]*$/;
/** Text that makes a gap more than spacing and list markers. */
const GAP_CONTENT = /[\p{L}`]{2}/u;

export const getPartIndex = (sentenceIndex: number): number => 2 * sentenceIndex + 1;

/** Returns the start offset of each of `parts`, then their total length. */
export const getPartOffsets = (parts: OutputParts): number[] => [0, ...cumsum(parts, ({ length }) => length)];

/** The source span of the gap before sentence `index`. The last gap has the index `starts.length`. */
const getGapSpan = ({ text, starts, ends }: Boundaries, index: number): Span => ({
  start: ends[index - 1] ?? 0,
  end: starts[index] ?? text.length,
});

export function getSourceGap(document: Boundaries, index: number): string {
  const { start, end } = getGapSpan(document, index);
  return document.text.slice(start, end);
}

/** Returns the text of each gap. A stored edit lapses if its gap has since changed in the original. */
export function listGaps(
  document: Boundaries,
  getChoices: (index: number) => readonly GapChoices[] | undefined,
): string[] {
  return Array.from({ length: document.starts.length + 1 }, (_, index) => {
    const sourceGap = getSourceGap(document, index);
    const choices = document.starts.length > 0 ? getChoices(Math.max(index - 1, 0)) : [];
    const edit = choices?.map((choice) => (index === 0 ? choice.gapBefore : choice.gapAfter)).find(Boolean);
    return edit?.from === sourceGap ? edit.to : sourceGap;
  });
}

/** Returns the deletions that turn `text` into its subsequence `remainder`. */
function findDeletions(text: string, remainder: string): TextEdit[] {
  const deletions: TextEdit[] = [];
  for (let offset = 0, matchedLength = 0; offset < text.length; offset++) {
    if (text[offset] === remainder[matchedLength]) matchedLength++;
    else deletions.push({ start: offset, end: offset + 1, text: '' });
  }
  return deletions;
}

/** Adds the deletions in `gaps` to the sorted `edits` of the sentences. Text that only changed sentence is no edit. */
export function addGapEdits(
  document: Boundaries,
  gaps: readonly string[],
  edits: readonly TextEdit[],
): TextEdit[] {
  const deletions = gaps.flatMap((gap, index) => {
    const sourceGap = getSourceGap(document, index);
    return gap === sourceGap
      ? []
      : findDeletions(sourceGap, gap).map((edit) => shiftSpan(edit, getGapSpan(document, index).start));
  });
  const deletionSet = new Set(deletions);
  const chains: TextEdit[][] = [];
  for (const edit of [...edits, ...deletions].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (chains.at(-1)?.at(-1)?.end === edit.start) chains[chains.length - 1].push(edit);
    else chains.push([edit]);
  }
  return chains.flatMap((chain) => {
    if (!chain.some((edit) => deletionSet.has(edit))) return chain;
    const [{ start }, { end }] = [chain[0], chain[chain.length - 1]];
    const isVerbatim = chain.find((edit) => edit.isVerbatim)?.isVerbatim;
    const text = chain.map((edit) => edit.text).join('');
    return diffWords(document.text.slice(start, end), text).map((edit) => ({
      ...shiftSpan(edit, start),
      isVerbatim,
    }));
  });
}

/** Returns the index of the part at `offset`. At a boundary a sentence has priority, and then one that has text. */
function findPartIndex(parts: OutputParts, offsets: readonly number[], offset: number): number {
  const lastIndex = Math.min(bisectRight(offsets, offset), parts.length) - 1;
  const sentenceIndexes: number[] = [];
  for (let index = lastIndex; index >= 0 && offsets[index + 1] >= offset; index--)
    if (index % 2 === 1) sentenceIndexes.unshift(index);
  return sentenceIndexes.find((index) => parts[index] !== '') ?? sentenceIndexes[0] ?? lastIndex;
}

/** Applies `edit` to `parts` in place. Returns false if it starts or ends inside code. */
function applyPartEdit(parts: string[], { start, end, text }: TextEdit): boolean {
  const offsets = getPartOffsets(parts);
  const [firstIndex, lastIndex] = [start, end].map((offset) => findPartIndex(parts, offsets, offset));
  const isInCode = (index: number, offset: number) =>
    index % 2 === 0 &&
    [parts[index].slice(0, offset - offsets[index]), parts[index].slice(offset - offsets[index])].every(
      (side) => GAP_CONTENT.test(side),
    );
  if (isInCode(firstIndex, start) || isInCode(lastIndex, end)) return false;
  for (let index = firstIndex; index < parts.length && offsets[index] < end; index++) {
    const deletion = {
      start: Math.max(start - offsets[index], 0),
      end: Math.min(end - offsets[index], parts[index].length),
      text: '',
    };
    parts[index] = applyEdits(parts[index], [deletion]);
  }
  if (text === '') return true;
  const [head, tail] = [
    parts[firstIndex].slice(0, start - offsets[firstIndex]),
    parts[firstIndex].slice(start - offsets[firstIndex]),
  ];
  const hasNext = firstIndex < parts.length - 1;
  if (firstIndex % 2 === 1) parts[firstIndex] = head + text + tail;
  else if (!hasNext || (firstIndex > 0 && tail !== '' && head.trim() === ''))
    parts.splice(firstIndex - 1, 2, parts[firstIndex - 1] + head + text, tail);
  else parts.splice(firstIndex, 2, head, text + tail + parts[firstIndex + 1]);
  return true;
}

/** Moves a sentence into the one before it if an edit has joined them, so that they are measured as one. */
function mergeJoinedSentences(parts: string[], original: OutputParts): void {
  let previousIndex = parts[1] ? 1 : -1;
  for (let index = 3; index < parts.length; index += 2) {
    if (parts[index] === '') continue;
    const between = previousIndex < 0 ? '\n' : parts.slice(previousIndex + 1, index).join('');
    const isEdited = parts
      .slice(Math.max(previousIndex, 0), index + 1)
      .some((part, offset) => part !== original[Math.max(previousIndex, 0) + offset]);
    const continues =
      between === ' ' && !SENTENCE_END.test(parts[previousIndex].trimEnd()) && /^\p{Ll}/u.test(parts[index]);
    if (isEdited && (between === '' || continues)) {
      parts[previousIndex] += between + parts[index];
      parts.fill('', previousIndex + 1, index + 1);
    } else previousIndex = index;
  }
}

/** Returns `parts` after the sorted `edits` of their concatenation, or undefined if an edit is inside code. */
export function editParts(parts: OutputParts, edits: readonly TextEdit[]): OutputParts | undefined {
  const edited = [...parts];
  if (parts.length < 3 || !edits.toReversed().every((edit) => applyPartEdit(edited, edit))) return undefined;
  mergeJoinedSentences(edited, parts);
  return edited;
}
