import { fillWithCopies, renderPieces, type Piece } from '../text/pieces.ts';
import { findOverlapping, shiftSpan, type Span } from '../text/span.ts';
import type { Document, Run, TextEdit } from './model.ts';

export const applyEdits = (text: string, edits: readonly TextEdit[]): string =>
  renderPieces(text, fillWithCopies(text.length, edits));

/** Consecutive pieces and the source span that they cover. It has several pieces only if they are reordered. */
export interface PieceGroup extends Span {
  pieces: Piece[];
}

/** Cuts `pieces` wherever all the earlier ones come from earlier in the source than all the later ones. */
export function groupPieces(pieces: readonly Piece[]): PieceGroup[] {
  const minStarts = pieces.map(({ start }) => start);
  for (let index = pieces.length - 2; index >= 0; index--)
    minStarts[index] = Math.min(minStarts[index], minStarts[index + 1]);
  const groups: PieceGroup[] = [];
  for (const [index, piece] of pieces.entries()) {
    const group = groups.at(-1);
    if (group && minStarts[index] < group.end) {
      group.pieces.push(piece);
      group.end = Math.max(group.end, piece.end);
    } else groups.push({ start: minStarts[index], end: piece.end, pieces: [piece] });
  }
  return groups;
}

/** Converts the `pieces` of `sentence`, which starts at `offset` in `Document.text`, to sorted edits. */
export function convertToEdits(sentence: string, pieces: readonly Piece[], offset: number): TextEdit[] {
  const edits: TextEdit[] = [];
  let end = 0;
  for (const group of [
    ...groupPieces(pieces),
    { start: sentence.length, end: sentence.length, pieces: [] },
  ]) {
    if (group.start > end) edits.push({ start: end, end: group.start, text: '' });
    const text = renderPieces(sentence, group.pieces);
    end = group.end;
    if (text !== sentence.slice(group.start, end)) edits.push({ start: group.start, end, text });
  }
  return edits.map((edit) => shiftSpan(edit, offset));
}

const countStyles = ({ styles = [], styleKey }: Run) => styles.length + (styleKey ? 1 : 0);

/** An insertion between two runs goes to the less styled one, so that it does not extend a link or bold text. */
function findEditedRuns(runs: readonly Run[], { start, end }: Span): Run[] {
  const isProse = ({ role }: Run) => role === 'prose';
  if (start < end) return findOverlapping(runs, { start, end }).filter(isProse);
  const neighbours = findOverlapping(runs, { start: start - 1, end: end + 1 }).filter(isProse);
  return neighbours.sort((a, b) => countStyles(a) - countStyles(b)).slice(0, 1);
}

/**
 * Splits `edits` among the prose runs of `document`, with offsets relative to each run. The first run that an edit
 * overlaps gets its text. Other runs are never edited.
 */
export function distributeEdits(document: Document, edits: readonly TextEdit[]): Map<Run, TextEdit[]> {
  const runs = document.blocks.flatMap((block) => block.runs);
  const editsByRun = new Map<Run, TextEdit[]>();
  for (const edit of edits) {
    for (const [index, run] of findEditedRuns(runs, edit).entries()) {
      const runEdits = editsByRun.get(run) ?? [];
      runEdits.push({
        start: Math.max(edit.start, run.start) - run.start,
        end: Math.min(edit.end, run.end) - run.start,
        text: index === 0 ? edit.text : '',
      });
      editsByRun.set(run, runEdits);
    }
  }
  return editsByRun;
}

/** Moves the edits of a run that reads as one character, such as `&amp;`, onto another spelling of `length`. */
export const rescaleEdits = (edits: readonly TextEdit[], length: number): TextEdit[] =>
  edits.map(({ start, end, text }) => ({ start: start && length, end: end && length, text }));
