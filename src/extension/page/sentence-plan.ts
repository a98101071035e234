import { convertToEdits } from '../../documents/edits.ts';
import type { TextEdit } from '../../documents/model.ts';
import type { Analysis } from '../../engine/engine.ts';
import { isSpanKept } from '../../text/annotations.ts';
import type { ChangeKind } from '../../text/pieces.ts';
import { overlaps, type Span } from '../../text/span.ts';

/** What the card of a mark shows. The marks of one change share one note. */
export type Note = {
  /** The source text of the change or term. */
  original: string;
  senses: string[];
} & (
  | { kind: 'change'; changeKind: ChangeKind; reason: string; sentence: string }
  | { kind: 'term'; suggestions: string[] }
);

/** An edit, or without `text` a span that is only marked. */
export interface MarkedSpan extends Span {
  text?: string;
  note: Note;
}

/** Returns the edits and explained terms of the chosen candidate, with offsets into `sentence`. */
export function planSentence(
  sentence: string,
  { candidates, chosen, annotations = [] }: Analysis,
): MarkedSpan[] {
  const { pieces, changes } = candidates[chosen];
  const notes = new Map<number | undefined, Note>();

  function getChangeNote(edit: TextEdit): Note {
    const editedPieces = pieces.filter(({ change }) => change !== undefined);
    const piece =
      editedPieces.find(({ start, end }) => edit.start <= start && end <= edit.end) ??
      editedPieces.find(({ start, end }) => start <= edit.end && edit.start <= end);
    const { kind = 'rewrite', reason = '' } = changes[piece?.change ?? -1] ?? {};
    const note = notes.get(piece?.change) ?? {
      kind: 'change',
      changeKind: kind,
      reason,
      sentence,
      original: '',
      senses: [],
    };
    const original = sentence.slice(edit.start, edit.end).trim();
    // The longest edit is the substance of a change. The others adjust an article or a capital.
    if (original.length > note.original.length) {
      note.original = original;
      note.senses = (kind === 'word' && annotations.find((span) => overlaps(span, edit))?.senses) || [];
    }
    notes.set(piece?.change, note);
    return note;
  }

  const edits = convertToEdits(sentence, pieces, 0).map((edit) => ({ ...edit, note: getChangeNote(edit) }));
  const terms = annotations
    .filter((annotation) => annotation.senses.length > 0 && isSpanKept(sentence, pieces, annotation))
    .map(({ start, end, senses, suggestions }): MarkedSpan => ({
      start,
      end,
      note: {
        kind: 'term',
        original: sentence.slice(start, end),
        senses,
        suggestions: suggestions.map(({ text }) => text),
      },
    }));
  return [...edits, ...terms];
}
