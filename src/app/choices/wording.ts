import type { Candidate } from '../../systems/simplifier.ts';
import { getOutputSpans, renderPieces, type Change, type Piece } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';
import { isArticleFix } from './agreement.ts';
import { isSameSpan, type Replacement } from './choice.ts';

export interface DisplayedChange extends Change {
  /** The source span of the piece that represents the whole change. */
  anchor: Span;
  status: 'suggested' | 'undone' | 'own';
  /** Set for text that was typed in place, which no agreement rule alters. */
  isVerbatim?: true;
}

/** An output of one sentence as the page displays it. */
export interface Wording {
  text: string;
  /** An undone change keeps its pieces, as copies, so that it can be found and redone. */
  pieces: Piece[];
  changes: DisplayedChange[];
}

export const getPieceText = (source: string, piece: Piece): string => renderPieces(source, [piece]);

/** Returns the spans of the wording's text that the user wrote or chose. */
export const getOwnSpans = ({ pieces, changes }: Wording): Span[] =>
  getOutputSpans(pieces).filter((_, index) => changes[pieces[index].change ?? -1]?.status === 'own');

/** Returns `piece` with explicit text and no change index, as a choice stores it. */
export const toReplacement = (source: string, piece: Piece): Replacement => ({
  start: piece.start,
  end: piece.end,
  text: getPieceText(source, piece),
});

function findAnchor(source: string, { pieces, changes }: Candidate, changeIndex: number): Span {
  const ownPieces = pieces.filter((piece) => piece.change === changeIndex);
  const mainPieces = ownPieces.filter((piece) => !isArticleFix(source, piece));
  const isDeletion = ({ start, end, text }: Piece) => text === '' && source.slice(start, end).trim() !== '';
  const hasText = (piece: Piece) => getPieceText(source, piece).trim() !== '';
  // Beside a drop, new text only repairs a capital or a comma.
  const tests = changes[changeIndex].kind === 'drop' ? [isDeletion, hasText] : [hasText, isDeletion];
  const { start = 0, end = 0 } =
    mainPieces.find(tests[0]) ?? mainPieces.find(tests[1]) ?? ownPieces.at(0) ?? {};
  return { start, end };
}

/** Returns `source` as a wording in which the spans that `output` changes are marked. */
export function createSourceWording(source: string, { pieces, changes }: Wording): Wording {
  const copies = pieces.map(({ start, end, text, change }): Piece => {
    const changed = change === undefined ? undefined : changes[change];
    const isMarked =
      changed &&
      changed.status !== 'undone' &&
      (text !== undefined || isSameSpan(changed.anchor, { start, end }));
    return isMarked ? { start, end, change } : { start, end };
  });
  return { text: source, pieces: copies.sort((a, b) => a.start - b.start || a.end - b.end), changes };
}

/** Returns `candidate` as a wording with no choices applied. */
export function createWording(source: string, candidate: Candidate): Wording {
  const changes = candidate.changes.map((change, index): DisplayedChange => {
    return { ...change, anchor: findAnchor(source, candidate, index), status: 'suggested' };
  });
  return { text: candidate.text, pieces: candidate.pieces, changes };
}
