import { sum } from 'd3-array';
import type { Annotation } from '../../../text/annotations.ts';
import { renderPieces, type Piece } from '../../../text/pieces.ts';
import { mapCandidates, type Candidate, type Simplification } from '../../simplifier.ts';

/** The result for a part of a sentence that starts at character offset `start`. */
export type SegmentResult = Simplification & { start: number };

const shiftPiece = (piece: Piece, offset: number): Piece => ({
  ...piece,
  start: Math.max(piece.start + offset, 0),
  end: piece.end + offset,
});

/** Applies `transform` to the pieces of each suggestion of an annotation. */
const mapSuggestionPieces = (annotation: Annotation, transform: (piece: Piece) => Piece): Annotation => ({
  ...annotation,
  suggestions: annotation.suggestions.map(({ text, pieces }) => ({ text, pieces: pieces.map(transform) })),
});

const shiftAnnotations = ({ annotations = [], start }: SegmentResult): Annotation[] =>
  annotations.map((annotation) => ({
    ...mapSuggestionPieces(annotation, (piece) => shiftPiece(piece, start)),
    start: annotation.start + start,
    end: annotation.end + start,
  }));

function mergeCandidates(
  source: string,
  parts: readonly { start: number; candidate: Candidate }[],
): Candidate {
  const pieces: Piece[] = [];
  const changes: Candidate['changes'] = [];
  for (const { start, candidate } of parts) {
    for (const piece of candidate.pieces) {
      const change = piece.change === undefined ? {} : { change: piece.change + changes.length };
      if (piece.end + start > 0 || piece.text) pieces.push({ ...shiftPiece(piece, start), ...change });
    }
    changes.push(...candidate.changes);
  }
  return {
    text: renderPieces(source, pieces),
    pieces,
    changes,
    score: sum(parts, ({ candidate }) => candidate.score),
    distance: sum(parts, ({ candidate }) => candidate.distance),
    features: parts[0].candidate.features.map((_, index) =>
      sum(parts, ({ candidate }) => candidate.features[index]),
    ),
  };
}

/**
 * Returns the candidate list of the segment that has the longest, each candidate merged with the picks of the other
 * segments. A negative `start` removes an unedited prefix that is not part of `source`.
 */
export function mergeSegmentResults(source: string, results: readonly SegmentResult[]): Simplification {
  const longest = results.reduce((best, result) =>
    result.candidates.length > best.candidates.length ? result : best,
  );
  const mergeWithPicks = (owner: SegmentResult, candidate: Candidate) =>
    mergeCandidates(
      source,
      results.map((result) => ({
        start: result.start,
        candidate: result === owner ? candidate : result.candidates[result.chosen],
      })),
    );
  const suggestedCandidates = results.flatMap(
    (result) => result.suggestedCandidates?.map((candidate) => mergeWithPicks(result, candidate)) ?? [],
  );
  const substitutedCandidate =
    results.some((result) => result.substitutedCandidate) &&
    mergeCandidates(
      source,
      results.map(({ start, candidates, chosen, substitutedCandidate }) => ({
        start,
        candidate: substitutedCandidate ?? candidates[chosen],
      })),
    );
  return {
    ...(substitutedCandidate && { substitutedCandidate }),
    candidates: longest.candidates.map((candidate) => mergeWithPicks(longest, candidate)),
    chosen: longest.chosen,
    annotations: results.flatMap(shiftAnnotations),
    ...(suggestedCandidates.length > 0 && { suggestedCandidates }),
  };
}

/** Converts the result for a sentence in sentence case to the upper case of `source`. */
export function toUpperCaseResult(source: string, result: Simplification): Simplification {
  const toUpperCase = (piece: Piece) =>
    piece.text === undefined ? piece : { ...piece, text: piece.text.toUpperCase() };
  const convertCandidate = (candidate: Candidate): Candidate => {
    const pieces = candidate.pieces.map(toUpperCase);
    const changes = candidate.changes.map((change) =>
      change.alternatives
        ? { ...change, alternatives: change.alternatives.map((words) => words.toUpperCase()) }
        : change,
    );
    return { ...candidate, pieces, changes, text: renderPieces(source, pieces) };
  };
  return {
    ...mapCandidates(result, convertCandidate),
    annotations: result.annotations?.map((annotation) => mapSuggestionPieces(annotation, toUpperCase)),
  };
}
