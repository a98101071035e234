import type { Candidate } from '../../systems/simplifier.ts';
import { renderPieces, type Piece } from '../../text/pieces.ts';
import { removeInducedCapitals } from './agreement.ts';
import type { Choice } from './choice.ts';
import { createWording, toReplacement } from './wording.ts';

/** Collapses each reordered stretch of `pieces`, a permutation of the source's spans, into one replacement. */
export function collapseReordering(source: string, pieces: readonly Piece[]): Piece[] {
  const collapsed: Piece[] = [];
  let group: Piece[] = [];
  let [start, end, coveredLength] = [0, 0, 0];
  for (const piece of pieces) {
    group.push(piece);
    end = Math.max(end, piece.end);
    coveredLength += piece.end - piece.start;
    if (coveredLength < end - start) continue;
    const change = group.find((member) => member.change !== undefined)?.change;
    // An insertion that follows moved words takes their end offset.
    collapsed.push({
      start,
      end,
      change,
      text: group.length === 1 ? piece.text : renderPieces(source, group),
    });
    [group, start, coveredLength] = [[], end, 0];
  }
  return collapsed;
}

/** One choice per change of `candidate`, in source order. */
export function listChanges(source: string, candidate: Candidate): Choice[] {
  const pieces = removeInducedCapitals(source, collapseReordering(source, candidate.pieces));
  const { changes } = createWording(source, { ...candidate, pieces });
  const usedIndexes = new Set(pieces.flatMap(({ change }) => change ?? []));
  return Array.from(usedIndexes, (index) => ({
    ...changes[index].anchor,
    pieces: pieces.filter(({ change }) => change === index).map((piece) => toReplacement(source, piece)),
    origin: 'candidate',
    change: { kind: changes[index].kind, reason: changes[index].reason },
  }));
}
