import type { Review } from '../../engine/review.ts';
import { getOutputSpans, LIST_ITEM_PREFIX, type Piece } from '../../text/pieces.ts';
import { overlaps, shiftSpan, type Span } from '../../text/span.ts';
import { isSameSpan } from './choice.ts';
import {
  getStyledTexts,
  NO_FORMATTING,
  projectFormatting,
  type Formatting,
  type StyledText,
} from './formatting.ts';
import { getPieceText, type Wording } from './wording.ts';

interface SegmentContent {
  /** The concatenation of `parts`. */
  text: string;
  parts: StyledText[];
  /** The start offset in the wording's text. */
  offset: number;
}

/** A span of a wording that is displayed with one kind of mark. */
export type Segment = SegmentContent &
  (
    | { kind: 'plain' | 'long' }
    | { kind: 'hard'; span: Span }
    /** `isAnchor` is true of exactly one segment of each change, which is its tab stop. `isBullet` starts a list item. */
    | { kind: 'changed' | 'dropped'; change: number; isAnchor: boolean; isHard?: true; isBullet?: true }
  );

type Marks = Pick<Review, 'hardWords' | 'longSentences'>;
const BULLET = ' • ';
const NO_MARKS: Marks = { hardWords: [], longSentences: [] };

const createContent = (parts: StyledText[], offset: number): SegmentContent => ({
  text: parts.map(({ text }) => text).join(''),
  parts,
  offset,
});

/** Gives each list item prefix in `piece` a piece of its own. Only the first part keeps the span, as an anchor. */
function splitAtListItems(piece: Piece): Piece[] {
  if (!piece.text?.includes(LIST_ITEM_PREFIX)) return [piece];
  return piece.text
    .split(new RegExp(`(${LIST_ITEM_PREFIX})`))
    .filter(Boolean)
    .map((text, index) => ({ ...piece, text, ...(index > 0 && { start: Infinity, end: Infinity }) }));
}

/** Merges the segments of one change that only whitespace separates, such as ". We". */
function mergeAdjacentChanges(segments: Segment[]): Segment[] {
  const merged: Segment[] = [];
  for (const segment of segments) {
    const [last, gap] = merged.slice(-2);
    const isSpace = gap?.kind === 'plain' && gap.text.trim() === '';
    if (
      segment.kind === 'changed' &&
      isSpace &&
      !('isBullet' in segment || 'isBullet' in last) &&
      last.kind === 'changed' &&
      last.change === segment.change
    ) {
      Object.assign(last, createContent([...last.parts, ...gap.parts, ...segment.parts], last.offset));
      last.isAnchor ||= segment.isAnchor;
      merged.pop();
    } else {
      merged.push(segment);
    }
  }
  return merged;
}

/** Undoing an insertion leaves its anchor empty, so the first segment of that change becomes the tab stop. */
function assignMissingAnchors(segments: Segment[]): void {
  const changeSegments = segments.filter((segment) => 'change' in segment);
  const anchoredChanges = new Set(
    changeSegments.filter(({ isAnchor }) => isAnchor).map(({ change }) => change),
  );
  for (const segment of changeSegments) {
    if (anchoredChanges.has(segment.change)) continue;
    segment.isAnchor = true;
    anchoredChanges.add(segment.change);
  }
}

/** Returns `formatting` with the line breaks that the user typed displayed, where a source's line end is a space. */
function showTypedLineBreaks({ pieces, changes }: Wording, formatting: Formatting): Formatting {
  const lineBreaks = getOutputSpans(pieces).flatMap(({ start }, index) => {
    const { text = '', change = -1 } = pieces[index];
    const matches = changes[change]?.isVerbatim ? text.matchAll(/\n(?!- )/g) : [];
    return Array.from(matches, (match) =>
      shiftSpan({ start: match.index, end: match.index + 1, text: '\n' }, start),
    );
  });
  if (lineBreaks.length === 0) return formatting;
  return {
    ...formatting,
    substitutions: [...formatting.substitutions, ...lineBreaks].sort((a, b) => a.start - b.start),
  };
}

/** Splits `wording` into display segments. `sourceFormatting` indexes `source`, and `marks` index the wording. */
export function buildSegments(
  source: string,
  wording: Wording,
  sourceFormatting: Formatting = NO_FORMATTING,
  marks: Marks = NO_MARKS,
): Segment[] {
  const formatting = showTypedLineBreaks(
    wording,
    projectFormatting(source, wording.pieces, sourceFormatting),
  );
  const hardWords = marks.hardWords.filter((word) =>
    // A substitution strictly inside a word is a hidden word break.
    formatting.substitutions.every(
      (span) => !overlaps(span, word) || (span.start > word.start && span.end < word.end),
    ),
  );
  const longSentenceEnds = marks.longSentences.map(({ end }) => end);
  const segments: Segment[] = [];
  let offset = 0;

  /** Returns the content from `offset` to `end`, and advances `offset`. */
  function consumeUntil(end: number): SegmentContent {
    const start = offset;
    offset = end;
    return createContent(getStyledTexts(wording.text, { start, end }, formatting), start);
  }
  function addLongMarks(end: number) {
    for (; longSentenceEnds[0] <= end; longSentenceEnds.shift())
      segments.push({ kind: 'long', ...createContent([], offset) });
  }
  function addPlain(end: number) {
    if (longSentenceEnds[0] > offset && longSentenceEnds[0] < end) addPlain(longSentenceEnds[0]);
    if (end > offset) segments.push({ kind: 'plain', ...consumeUntil(end) });
    addLongMarks(end);
  }
  /** Adds the text of one piece, with a segment of its own for each hard word that was typed in it. */
  function addChanged(end: number, change: number, isAnchor: boolean) {
    const start = offset;
    const addPart = (partEnd: number, isHard?: true) => {
      const part = { change, isAnchor: isAnchor && offset === start, ...(isHard && { isHard }) };
      if (partEnd > offset) segments.push({ kind: 'changed', ...consumeUntil(partEnd), ...part });
    };
    for (const word of wording.changes[change].status === 'own' ? hardWords : []) {
      if (!overlaps(word, { start, end })) continue;
      addPart(word.start);
      addPart(Math.min(word.end, end), true);
    }
    addPart(end);
  }

  for (const piece of wording.pieces.flatMap(splitAtListItems)) {
    const text = getPieceText(source, piece);
    const end = offset + text.length;
    const { change } = piece;
    if (change !== undefined && piece.text === LIST_ITEM_PREFIX) {
      addLongMarks(offset);
      const isAnchor = isSameSpan(piece, wording.changes[change].anchor);
      segments.push({
        kind: 'changed',
        ...createContent([{ text: BULLET }], offset),
        change,
        isAnchor,
        isBullet: true,
      });
      offset = end;
    } else if (change === undefined) {
      const shift = piece.start - offset;
      for (const word of hardWords.filter((word) => word.start >= offset && word.end <= end)) {
        addPlain(word.start);
        const span = { start: word.start + shift, end: word.end + shift };
        segments.push({ kind: 'hard', ...consumeUntil(word.end), span });
      }
    } else {
      const isAnchor = isSameSpan(piece, wording.changes[change].anchor);
      if (text.trim()) {
        addPlain(end - text.trimStart().length);
        addLongMarks(end - 1);
        addChanged(offset + text.trim().length, change, isAnchor);
      } else if (
        source.slice(piece.start, piece.end).trim() &&
        (isAnchor || wording.changes[change].kind === 'drop')
      ) {
        const content = createContent(getStyledTexts(source, piece, sourceFormatting), offset);
        segments.push({ kind: 'dropped', ...content, change, isAnchor });
      }
    }
    addPlain(end);
  }
  assignMissingAnchors(segments);
  return mergeAdjacentChanges(segments);
}
