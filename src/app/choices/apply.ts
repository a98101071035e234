import type { Simplification } from '../../systems/simplifier.ts';
import { renderPieces, type Change, type Piece } from '../../text/pieces.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { addInducedCapitals, findArticleFix, isAgreementFix, removeInducedCapitals } from './agreement.ts';
import { listChanges } from './candidate-changes.ts';
import { ChoiceSchema, isSameSpan, type Choice } from './choice.ts';
import { createWording, type DisplayedChange, type Wording } from './wording.ts';

type Draft = Omit<Wording, 'text'>;

const USER_CHANGE: Change = { kind: 'word', reason: 'You chose this wording.' };
const ORIGINS = ChoiceSchema.entries.origin.options;

const compareSpans = (a: Span, b: Span) => a.start - b.start || a.end - b.end;
const isConflict = (a: Span, b: Span) => overlaps(a, b) || isSameSpan(a, b);

/** Converts a change's pieces to copies of the source, and restores the order of any words that it moved. */
function revertChange(pieces: Piece[], change: number, keepsMark: boolean): Piece[] {
  const belongsToChange = (piece: Piece) => piece.change === change;
  const changePieces = pieces.filter(belongsToChange);
  const copies = pieces.map((piece): Piece => {
    const { start, end } = piece;
    return belongsToChange(piece) ? { start, end, ...(keepsMark && { change }) } : piece;
  });
  if (changePieces.every((piece, index) => index === 0 || compareSpans(changePieces[index - 1], piece) <= 0))
    return copies;
  // The spaces between moved words belong to no change, but must move back with them.
  const extent = {
    start: Math.min(...changePieces.map(({ start }) => start)),
    end: Math.max(...changePieces.map(({ end }) => end)),
  };
  const isInExtent = (piece: Piece) => belongsToChange(piece) || overlaps(piece, extent);
  const firstIndex = pieces.findIndex(isInExtent);
  const moved = copies.slice(firstIndex, pieces.findLastIndex(isInExtent) + 1);
  return copies.toSpliced(firstIndex, moved.length, ...moved.sort(compareSpans));
}

/** Puts `added` in place of the source text that it spans, splitting the copies at its ends. With `keepsMarks`, they stay in their change. */
function insertPiece(pieces: Piece[], added: Piece, keepsMarks = false): Piece[] {
  const result = pieces.flatMap((piece): Piece[] => {
    if (!overlaps(piece, added)) return [piece];
    const mark = keepsMarks && piece.change !== undefined && { change: piece.change };
    const before = { start: piece.start, end: added.start, ...mark };
    const after = { start: added.end, end: piece.end, ...mark };
    return [before, after].filter(({ start, end }) => end > start);
  });
  // After the piece that precedes it in the source. At one offset, insertions keep the order in which they are added.
  return result.toSpliced(result.findLastIndex(({ end }) => end === added.start) + 1, 0, added);
}

/** The indexes of the changes that alter text at `spans`. An agreement fix yields without reverting its change. */
function findConflicts(source: string, { pieces, changes }: Draft, spans: readonly Span[]): Set<number> {
  const indexes = pieces.flatMap((piece) => {
    if (piece.change === undefined || !spans.some((span) => isConflict(piece, span))) return [];
    const isAnchor = isSameSpan(piece, changes[piece.change].anchor);
    return isAnchor || !isAgreementFix(source, piece) ? piece.change : [];
  });
  return new Set(indexes);
}

function keepSource(source: string, draft: Draft, choice: Choice): Draft {
  let { pieces, changes } = draft;
  // Only the user's own undo is marked. It never reverts the user's own text in an overlapping span.
  const isUndo = choice.origin === 'user';
  const coversSentence = choice.start === 0 && choice.end === source.length;
  if (coversSentence && choice.origin === 'edit')
    return { pieces: [{ start: 0, end: source.length }], changes: [] };
  for (const index of coversSentence ? changes.keys() : findConflicts(source, draft, [choice])) {
    if (changes[index].status === 'own' && !isSameSpan(changes[index].anchor, choice)) continue;
    pieces = revertChange(pieces, index, isUndo);
    if (isUndo) changes = changes.with(index, { ...changes[index], status: 'undone' });
  }
  return { pieces, changes };
}

function replaceSource(source: string, draft: Draft, choice: Choice): Draft {
  const { start, end, origin } = choice;
  const conflicts = [...findConflicts(source, draft, choice.pieces)];
  const replaced = conflicts
    .map((index) => draft.changes[index])
    .find(({ anchor }) => isSameSpan(anchor, choice));
  const change = draft.changes.length;
  let pieces = conflicts.reduce((current, index) => revertChange(current, index, false), draft.pieces);
  for (const piece of choice.pieces) pieces = insertPiece(pieces, { ...piece, change });
  for (const piece of origin === 'user' ? choice.pieces : []) {
    const fix = findArticleFix(source, piece);
    if (fix && !pieces.some((other) => other.text !== undefined && overlaps(other, fix)))
      pieces = insertPiece(pieces, { ...fix, change });
  }
  const isTyped = origin === 'edit' && !choice.change;
  const added: DisplayedChange = {
    ...(replaced ?? USER_CHANGE),
    ...choice.change,
    anchor: { start, end },
    status: origin === 'user' || isTyped ? 'own' : 'suggested',
    ...(isTyped && { isVerbatim: true }),
  };
  return { pieces, changes: [...draft.changes, added] };
}

/** Adds each of the `substitutions` that lies in text which an undone restructuring has just put back. */
function restoreSubstitutions(before: Draft, after: Draft, substitutions: readonly Choice[]): Draft {
  const isRestored = ({ change }: Piece) =>
    change !== undefined &&
    after.changes[change].kind !== 'word' &&
    after.changes[change].status === 'undone' &&
    before.changes[change].status !== 'undone';
  const restored = after.pieces.filter(isRestored);
  const occupied = after.pieces.filter((piece) => piece.change !== undefined && !isRestored(piece));
  const touches = (spans: readonly Span[], { pieces }: Choice) =>
    pieces.some((piece) => spans.some((span) => overlaps(span, piece)));
  return substitutions
    .filter((choice) => touches(restored, choice) && !touches(occupied, choice))
    .reduce(
      ({ pieces, changes }, { start, end, change = USER_CHANGE, pieces: added }) => ({
        pieces: added.reduce(
          (current, piece) => insertPiece(current, { ...piece, change: changes.length }, true),
          pieces,
        ),
        changes: [...changes, { ...change, anchor: { start, end }, status: 'suggested' }],
      }),
      after,
    );
}

/** Removes the changes that have no piece left, and merges adjacent copies. */
function compactDraft({ pieces, changes }: Draft): Draft {
  const usedIndexes = [...new Set(pieces.flatMap(({ change }) => change ?? []))];
  const isCopy = ({ text, change }: Piece) => text === undefined && change === undefined;
  const merged: Piece[] = [];
  for (const piece of pieces) {
    const last = merged.at(-1);
    if (last && isCopy(last) && isCopy(piece) && last.end === piece.start) last.end = piece.end;
    else
      merged.push({
        ...piece,
        ...(piece.change !== undefined && { change: usedIndexes.indexOf(piece.change) }),
      });
  }
  return { pieces: merged, changes: usedIndexes.map((index) => changes[index]) };
}

/** Applies `choices` to the candidate at index `chosen`. A choice reverts each change that it conflicts with. */
export function applyChoices(
  source: string,
  { candidates, chosen, substitutedCandidate }: Simplification,
  choices: readonly Choice[] = [],
): Wording {
  const base = createWording(source, candidates[chosen]);
  if (choices.length === 0) return base;
  const substitutions = substitutedCandidate ? listChanges(source, substitutedCandidate) : [];
  const draft = choices
    .toSorted((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin))
    .reduce<Draft>(
      (current, choice) =>
        choice.pieces.length > 0
          ? replaceSource(source, current, choice)
          : restoreSubstitutions(current, keepSource(source, current, choice), substitutions),
      { changes: base.changes, pieces: removeInducedCapitals(source, base.pieces) },
    );
  const capitalised = addInducedCapitals(source, draft.pieces).map((piece, index) =>
    piece.change !== undefined && draft.changes[piece.change].isVerbatim ? draft.pieces[index] : piece,
  );
  const { pieces, changes } = compactDraft({ ...draft, pieces: capitalised });
  return { text: renderPieces(source, pieces), pieces, changes };
}
