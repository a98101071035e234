import { sum } from 'd3-array';
import { createUneditedResult } from '../../systems/unedited.ts';
import { getOutputSpans } from '../../text/pieces.ts';
import { overlaps, shiftSpan, type Span } from '../../text/span.ts';
import { removeInducedCapitals } from './agreement.ts';
import { applyChoices } from './apply.ts';
import { collapseReordering } from './candidate-changes.ts';
import type { Choice, Replacement } from './choice.ts';
import { diffWords } from './word-diff.ts';
import { toReplacement, type Wording } from './wording.ts';

/** A piece of a system change that an edit leaves alone. `output` is its span in the edited text. */
interface KeptPiece extends Replacement {
  change: number;
  output: Span;
}

const touches = (a: Span, b: Span) => a.start <= b.end && b.start <= a.end;

function findKeptPieces(source: string, wording: Wording, text: string): KeptPiece[] {
  const edits = diffWords(wording.text, text);
  const pieces = removeInducedCapitals(source, collapseReordering(source, wording.pieces));
  const spans = getOutputSpans(pieces);
  const isEdited = (span: Span) =>
    edits.some((edit) => (span.start < span.end ? overlaps : touches)(edit, span));
  const editedChanges = new Set(
    pieces.filter((_, index) => isEdited(spans[index])).map(({ change }) => change),
  );
  return pieces.flatMap((piece, index) => {
    const { change } = piece;
    if (change === undefined || editedChanges.has(change) || wording.changes[change].status !== 'suggested')
      return [];
    const earlierEdits = edits.filter(({ end }) => end <= spans[index].start);
    const shift = sum(earlierEdits, (edit) => edit.text.length - (edit.end - edit.start));
    return { ...toReplacement(source, piece), change, output: shiftSpan(spans[index], shift) };
  });
}

/** Returns the replacements that turn `source` into `text` between the `kept` pieces. */
function diffAround(source: string, text: string, kept: readonly KeptPiece[]): Replacement[] {
  return [undefined, ...kept].flatMap((previous, index) => {
    const [start, next] = [previous?.end ?? 0, kept.at(index)];
    const merged: Replacement[] = [];
    for (const edit of diffWords(
      source.slice(start, next?.start),
      text.slice(previous?.output.end, next?.output.start),
    )) {
      const piece = shiftSpan(edit, start);
      const last = merged.at(-1);
      const gap = source.slice(last?.end, piece.start);
      // The diff matches single spaces, which would cut a retyped phrase into one change for each word.
      if (last && gap === ' ') Object.assign(last, { end: piece.end, text: last.text + gap + piece.text });
      else merged.push(piece);
    }
    return merged;
  });
}

function buildChoices(
  source: string,
  { changes }: Wording,
  text: string,
  kept: readonly KeptPiece[],
): Choice[] {
  const keptChoices = Array.from(new Set(kept.map(({ change }) => change)), (index): Choice => {
    const { anchor, kind, reason } = changes[index];
    const pieces = kept.filter(({ change }) => change === index).map((piece) => toReplacement(source, piece));
    const { start, end } =
      pieces.find((piece) => piece.start <= anchor.start && anchor.end <= piece.end) ?? pieces[0];
    return { start, end, pieces, origin: 'edit', change: { kind, reason } };
  });
  const typedChoices = diffAround(source, text, kept).map((piece): Choice => ({
    start: piece.start,
    end: piece.end,
    pieces: [piece],
    origin: 'edit',
  }));
  return [{ start: 0, end: source.length, pieces: [], origin: 'edit' }, ...keptChoices, ...typedChoices];
}

/**
 * Returns the choices that make the sentence read exactly `text`, an edit of `wording`, whatever the system's result.
 * The first reverts the whole sentence. System changes that the edit did not touch keep their marks and reasons.
 */
export function deriveEditChoices(source: string, wording: Wording, text: string): Choice[] {
  const choices = buildChoices(source, wording, text, findKeptPieces(source, wording, text));
  // A kept change can alter the text, as when it takes a capital after a typed period.
  const isExact = applyChoices(source, createUneditedResult(source, []), choices).text === text;
  return isExact ? choices : buildChoices(source, wording, text, []);
}

/** Returns `choices` without their hold on `span`, so that the system's result applies there. */
export function releaseSpan(source: string, choices: readonly Choice[], span: Span): Choice[] {
  return choices.flatMap((choice) => {
    if (!overlaps(choice, span)) return choice;
    const isTyped = choice.origin === 'edit' && !choice.change;
    if (choice.pieces.length > 0) {
      const isRewrite =
        isTyped && source.slice(choice.start, choice.end).trim().length > span.end - span.start;
      // A passage that was retyped, or a sentence that was restructured, is more than a choice of word.
      return isRewrite || (choice.change && choice.change.kind !== 'word') ? choice : [];
    }
    if (choice.origin === 'user' || choice.origin === 'candidate') return [];
    return [
      { ...choice, end: Math.max(span.start, choice.start) },
      { ...choice, start: Math.min(span.end, choice.end) },
    ];
  });
}
