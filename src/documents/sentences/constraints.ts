import { LIST_ITEM_PREFIX, renderPieces, type Piece } from '../../text/pieces.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { applyEdits, groupPieces, type PieceGroup } from '../edits.ts';

/** What edits must preserve. Offsets index the visible text. */
export interface Constraints {
  text: string;
  locked: readonly Span[];
  /** Sorted style boundaries, including every offset in `delimiters`. */
  boundaries: readonly number[];
  /** The offsets of zero-width markup. */
  delimiters: ReadonlySet<number>;
  /** The spans that stand for other source text, which may be replaced but not moved. */
  substitutions: readonly Span[];
  /** The spans inside which no list item may start. */
  unbreakable: readonly Span[];
}

const isEdit = ({ pieces }: PieceGroup) => pieces.length > 1 || pieces[0].text !== undefined;
const isWordCharacter = (character = '') => /[\p{L}\p{N}]/u.test(character);
const isSpace = (character = ' ') => /\s/.test(character);

/** Whether an emphasis delimiter still opens or closes when the character on one side of it is replaced. */
function preservesFlanking(before?: string, after?: string, opposite?: string): boolean {
  if (isWordCharacter(before) || isWordCharacter(after))
    return isWordCharacter(before) === isWordCharacter(after);
  return isSpace(before) === isSpace(after) || isWordCharacter(opposite);
}

function violatesSpans(
  group: PieceGroup,
  { text, locked, boundaries, substitutions, unbreakable }: Constraints,
): boolean {
  const { start, end, pieces } = group;
  if (pieces[0].text?.includes(LIST_ITEM_PREFIX) && unbreakable.some((span) => overlaps(span, group)))
    return true;
  if (locked.some((span) => overlaps(span, group))) return true;
  if (boundaries.some((offset) => start < offset && offset < end)) return true;
  if (pieces.length > 1) return substitutions.some((span) => overlaps(span, group));
  // An insertion needs a prose run on one side to hold it.
  const isProse = (index: number) =>
    index >= 0 && index < text.length && !locked.some((span) => span.start <= index && index < span.end);
  return start === end && !isProse(start - 1) && !isProse(start);
}

/** Whether an insertion at `offset` belongs after the markup there, as it does at the end of a styled word. */
export const insertsAfterMarkup = (text: string, offset: number): boolean =>
  offset > 0 && !isSpace(text[offset - 1]) && !isWordCharacter(text[offset]);

/** Returns the edits beside a boundary that would empty a styled span or stop its delimiter from working. */
function findBoundaryViolations(groups: readonly PieceGroup[], constraints: Constraints): PieceGroup[] {
  const { text, boundaries, delimiters } = constraints;
  const edits = groups.filter(isEdit);
  const offsets = [...new Set([0, ...boundaries, text.length])];
  const segments = offsets.slice(1).map((end, index) => {
    const start = offsets[index];
    const ownEdits = edits.filter((edit) => {
      if (edit.start < edit.end) return overlaps(edit, { start, end });
      const index = insertsAfterMarkup(text, edit.start) ? edit.start : Math.max(edit.start - 1, 0);
      return start <= index && index < end;
    });
    const replacements = ownEdits.map((edit) => ({
      start: edit.start - start,
      end: edit.end - start,
      text: renderPieces(text, edit.pieces),
    }));
    return { start, end, ownEdits, output: applyEdits(text.slice(start, end), replacements) };
  });
  return segments.flatMap(({ start, end, ownEdits, output }, index) => {
    if (ownEdits.length === 0) return [];
    const isEnclosed = (start > 0 || delimiters.has(0)) && (end < text.length || delimiters.has(end));
    if (isEnclosed && !output.trim() && text.slice(start, end).trim()) return ownEdits;
    const [previous, next] = [segments[index - 1]?.output.at(-1), segments[index + 1]?.output[0]];
    return [
      ...(delimiters.has(start) && !preservesFlanking(text[start], output[0], previous)
        ? ownEdits.slice(0, 1)
        : []),
      ...(delimiters.has(end) && !preservesFlanking(text[end - 1], output.at(-1), next)
        ? ownEdits.slice(-1)
        : []),
    ];
  });
}

function findViolations(groups: readonly PieceGroup[], constraints: Constraints): PieceGroup[] {
  const violations = groups.filter((group) => isEdit(group) && violatesSpans(group, constraints));
  if (violations.length > 0 || constraints.boundaries.length === 0) return violations;
  return findBoundaryViolations(groups, constraints);
}

/** Moves a space at the edge of a replacement out of it, where only that space makes it span a boundary. */
function excludeEdgeSpaces(pieces: readonly Piece[], { text, boundaries }: Constraints): Piece[] {
  const remaining = pieces.toReversed();
  const result: Piece[] = [];
  for (let piece; (piece = remaining.pop());) {
    const { start, end, text: replacement } = piece;
    const hasEdgeSpace = (index: number, boundary: number) =>
      end - start > 1 && text[index] === ' ' && boundaries.includes(boundary);
    const next = remaining.at(-1);
    if (replacement?.startsWith(' ') && hasEdgeSpace(start, start + 1)) {
      result.push({ start, end: start + 1 });
      remaining.push({ ...piece, start: start + 1, text: replacement.slice(1) });
    } else if (replacement?.endsWith(LIST_ITEM_PREFIX) && hasEdgeSpace(end - 1, end - 1)) {
      result.push(
        { ...piece, end: end - 1, text: replacement.slice(0, -LIST_ITEM_PREFIX.length) },
        { ...piece, start: end - 1, text: LIST_ITEM_PREFIX },
      );
    } else if (replacement?.endsWith(' ') && hasEdgeSpace(end - 1, end - 1)) {
      result.push({ ...piece, end: end - 1, text: replacement.slice(0, -1) }, { start: end - 1, end });
    } else if (
      replacement === '' &&
      hasEdgeSpace(start, start + 1) &&
      next?.start === end &&
      next.end > end &&
      next.text === undefined &&
      text[end] === ' '
    ) {
      // A deletion takes the space after its words instead.
      result.push({ start, end: start + 1 }, { ...piece, start: start + 1, end: end + 1 });
      remaining[remaining.length - 1] = { ...next, start: end + 1 };
    } else result.push(piece);
  }
  return result;
}

/** Groups `pieces`, and reverts each change that violates `constraints` along with the rest of that change. */
export function enforceConstraints(
  pieces: readonly Piece[],
  constraints: Constraints,
): { groups: PieceGroup[]; isReverted: boolean } {
  let groups = groupPieces(excludeEdgeSpaces(pieces, constraints));
  let isReverted = false;
  const rejectedChanges = new Set<number | undefined>();
  const isRejected = ({ change }: Piece) => change !== undefined && rejectedChanges.has(change);
  for (;;) {
    const remainders = groups.filter((group) => group.pieces.some(isRejected));
    const violations = new Set(remainders.length > 0 ? remainders : findViolations(groups, constraints));
    if (violations.size === 0) return { groups, isReverted };
    isReverted = true;
    for (const group of violations) for (const { change } of group.pieces) rejectedChanges.add(change);
    groups = groups.map((group) => {
      const { start, end } = group;
      return violations.has(group) ? { start, end, pieces: [{ start, end }] } : group;
    });
  }
}
