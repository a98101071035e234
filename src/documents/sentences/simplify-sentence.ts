import { computeWordDistance } from '../../metrics/edit-distance.ts';
import {
  mapCandidates,
  type Candidate,
  type SentenceContext,
  type Settings,
  type Simplification,
  type Simplifier,
} from '../../systems/simplifier.ts';
import { createUneditedResult } from '../../systems/unedited.ts';
import type { Annotation } from '../../text/annotations.ts';
import { fillWithCopies, renderPieces, type Piece } from '../../text/pieces.ts';
import { overlaps, shiftSpan } from '../../text/span.ts';
import { getTokenKeys } from '../../text/tokens.ts';
import type { PieceGroup } from '../edits.ts';
import { enforceConstraints, insertsAfterMarkup, type Constraints } from './constraints.ts';
import type { SourceContext } from './context.ts';
import { VisibleText } from './visible-text.ts';

function buildConstraints(
  visible: VisibleText,
  { locked = [], boundaries = [], unbreakable = [] }: SourceContext,
): Constraints {
  const delimiters = new Set(
    visible.markupSpans.filter(({ start, end }) => start === end).map(({ start }) => start),
  );
  const offsets = new Set([...boundaries.map((offset) => visible.toVisibleOffset(offset)), ...delimiters]);
  return {
    text: visible.text,
    locked: locked.map((span) => visible.toVisibleSpan(span)).filter(({ start, end }) => start < end),
    boundaries: [...offsets].sort((a, b) => a - b),
    delimiters,
    unbreakable: unbreakable.map((span) => visible.toVisibleSpan(span)),
    substitutions: visible.markupSpans.filter(({ start, end }) => start < end),
  };
}

/** Maps `groups` from the visible text to the source, and adds copies of the markup between them. */
function projectPieces(groups: readonly PieceGroup[], visible: VisibleText, sourceLength: number): Piece[] {
  const pieces: Piece[] = [];
  let offset = 0;
  for (const group of groups) {
    const isInsertion = group.start === group.end;
    const side = !isInsertion || insertsAfterMarkup(visible.text, group.start) ? 'after' : 'before';
    const start = Math.max(visible.toSourceOffset(group.start, side), offset);
    const end = isInsertion ? start : Math.max(visible.toSourceOffset(group.end, 'before'), start);
    if (start > offset) pieces.push({ start: offset, end: start });
    if (group.pieces.length === 1) pieces.push({ ...group.pieces[0], start, end });
    else pieces.push(...group.pieces.map((piece) => shiftSpan(piece, start - group.start)));
    offset = end;
  }
  if (offset < sourceLength) pieces.push({ start: offset, end: sourceLength });
  return pieces;
}

function projectCandidate(
  candidate: Candidate,
  source: string,
  visible: VisibleText,
  constraints: Constraints,
): Candidate {
  const { groups, isReverted } = enforceConstraints(candidate.pieces, constraints);
  const projected = projectPieces(groups, visible, source.length);
  const text = renderPieces(source, projected);
  if (!isReverted) return { ...candidate, text, pieces: projected };
  const keptChanges = [...candidate.changes.keys()].filter((index) =>
    projected.some(({ change }) => change === index),
  );
  const visibleOutput = renderPieces(
    visible.text,
    groups.flatMap(({ pieces }) => pieces),
  );
  return {
    ...candidate,
    text,
    distance: computeWordDistance(getTokenKeys(visible.text), getTokenKeys(visibleOutput)),
    changes: keptChanges.map((index) => candidate.changes[index]),
    pieces: projected.map((piece) =>
      piece.change === undefined ? piece : { ...piece, change: keptChanges.indexOf(piece.change) },
    ),
  };
}

/** Maps an annotation to the source, without the suggestions that would violate `constraints`. */
function projectAnnotation(
  annotation: Annotation,
  visible: VisibleText,
  constraints: Constraints,
): Annotation[] {
  if (constraints.locked.some((span) => overlaps(span, annotation))) return [];
  const suggestions = annotation.suggestions.flatMap(({ text, pieces }) => {
    const { groups, isReverted } = enforceConstraints(
      fillWithCopies(visible.text.length, pieces),
      constraints,
    );
    return isReverted
      ? []
      : { text, pieces: projectPieces(groups, visible, 0).filter((piece) => piece.text !== undefined) };
  });
  const [start, end] = [
    visible.toSourceOffset(annotation.start, 'after'),
    visible.toSourceOffset(annotation.end, 'before'),
  ];
  return [{ ...annotation, start, end, suggestions }];
}

/**
 * Runs `simplifier` on the visible text of `source`, and returns candidates whose pieces index `source`. Whatever the
 * system, a change that touches a locked span or breaks markup is discarded.
 */
export async function simplifySourceSentence(
  simplifier: Simplifier,
  source: string,
  settings: Settings,
  context: SourceContext,
): Promise<Simplification> {
  const { markup, locked, boundaries, unbreakable, leadIn, allowsLists } = context;
  if (!markup && !locked && !boundaries && !unbreakable)
    return simplifier.simplify(source, settings, context);
  const visible = new VisibleText(source, markup);
  const constraints = buildConstraints(visible, context);
  const lockedLength = constraints.locked.reduce((sum, { start, end }) => sum + end - start, 0);
  if (lockedLength === visible.text.length) return createUneditedResult(source, simplifier.featureNames);

  const systemContext: SentenceContext = {
    locked: constraints.locked,
    boundaries: constraints.boundaries.filter((offset) => offset > 0 && offset < visible.text.length),
    leadIn,
    allowsLists,
  };
  const result = await simplifier.simplify(visible.text, settings, systemContext);
  const projectedResult = mapCandidates(result, (candidate) =>
    projectCandidate(candidate, source, visible, constraints),
  );
  const projected = projectedResult.candidates;
  // Candidates that differed only in discarded changes are now equal.
  const candidates = projected.filter(
    ({ text }, index) => projected.findIndex((other) => other.text === text) === index,
  );
  const suggestedCandidates = projectedResult.suggestedCandidates?.filter(
    ({ text }) => !candidates.some((candidate) => candidate.text === text),
  );
  return {
    ...projectedResult,
    ...(suggestedCandidates && { suggestedCandidates }),
    annotations: result.annotations?.flatMap((annotation) =>
      projectAnnotation(annotation, visible, constraints),
    ),
    candidates,
    chosen: candidates.findIndex(({ text }) => text === projected[result.chosen].text),
  };
}
