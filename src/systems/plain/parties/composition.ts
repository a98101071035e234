import { computeWordDistance } from '../../../metrics/edit-distance.ts';
import type { Annotation } from '../../../text/annotations.ts';
import { fillWithCopies, renderPieces, type Change, type Piece } from '../../../text/pieces.ts';
import { overlaps, shiftSpan, type Span } from '../../../text/span.ts';
import { getTokenKeys } from '../../../text/tokens.ts';
import { mapCandidates, type Candidate, type Simplification } from '../../simplifier.ts';

export type Rendering = Pick<Candidate, 'text' | 'pieces' | 'changes'>;

/** A replacement of the first pass, with its span in that pass's output. */
interface Replacement extends Span {
  piece: Piece;
}

/** Returns `rendering` with only the changes that have a piece, in their order. */
export function compactChanges(
  source: string,
  replacements: readonly Piece[],
  changes: readonly Change[],
): Rendering {
  const usedIndexes = [...changes.keys()].filter((index) =>
    replacements.some(({ change }) => change === index),
  );
  const pieces = fillWithCopies(
    source.length,
    replacements.map((piece) => ({ ...piece, change: usedIndexes.indexOf(piece.change ?? -1) })),
  );
  return { text: renderPieces(source, pieces), pieces, changes: usedIndexes.map((index) => changes[index]) };
}

/** A first rewrite of `source`. It maps the results of a second pass, over its own text, back to `source`. */
export class FirstPass {
  readonly text: string;
  private readonly replacements: Replacement[] = [];

  constructor(
    private readonly source: string,
    private readonly first: Rendering,
  ) {
    this.text = first.text;
    let end = 0;
    for (const piece of first.pieces) {
      const start = end;
      end += piece.text?.length ?? piece.end - piece.start;
      if (piece.text !== undefined) this.replacements.push({ start, end, piece });
    }
  }

  /** Maps an offset of the source that lies in no replacement. */
  toOutputOffset(offset: number): number {
    const previous = this.replacements.findLast(({ piece }) => piece.end <= offset);
    return previous ? previous.end + offset - previous.piece.end : offset;
  }

  /** Maps a span of the output that overlaps no replacement. */
  private toSourceSpan<Item extends Span>(item: Item): Item {
    const previous = this.replacements.findLast(({ end }) => end <= item.start);
    return shiftSpan(item, previous ? previous.piece.end - previous.end : 0);
  }

  private isReplaced = (span: Span): boolean =>
    this.replacements.some((replacement) => overlaps(replacement, span));

  /** Returns both passes as one. Pieces that overlap become one piece, and their changes one change. */
  compose(second: Rendering): Rendering {
    const changes = [...second.changes, ...this.first.changes].map((change) => ({ ...change }));
    const parents = [...changes.keys()];
    const findRoot = (index: number): number => (parents[index] === index ? index : findRoot(parents[index]));
    const members = [
      ...second.pieces
        .filter(({ text }) => text !== undefined)
        .map((piece) => ({ ...piece, first: undefined })),
      ...this.replacements.map(({ start, end, piece }) => ({
        start,
        end,
        first: piece,
        change: second.changes.length + (piece.change ?? 0),
      })),
    ].sort((a, b) => a.start - b.start || a.end - b.end);
    const clusters: (Span & { members: typeof members })[] = [];
    for (const member of members) {
      const cluster = clusters.at(-1);
      if (cluster && overlaps(cluster, member)) {
        cluster.members.push(member);
        cluster.end = Math.max(cluster.end, member.end);
      } else clusters.push({ start: member.start, end: member.end, members: [member] });
    }
    let shift = 0;
    const pieces = clusters.map(({ start, end, members }): Piece => {
      const sourceStart = start + shift;
      for (const { first, ...span } of members)
        if (first) shift += first.end - first.start - (span.end - span.start);
      const [root, ...others] = [...new Set(members.map(({ change = 0 }) => findRoot(change)))].sort(
        (a, b) => a - b,
      );
      for (const other of others) {
        parents[other] = root;
        const kind = changes[root].kind === 'word' ? changes[other].kind : changes[root].kind;
        changes[root] = { kind, reason: `${changes[root].reason} ${changes[other].reason}` };
      }
      const edits = members.filter(({ first }) => !first).map((member) => shiftSpan(member, -start));
      const text = renderPieces(this.text.slice(start, end), fillWithCopies(end - start, edits));
      return { start: sourceStart, end: end + shift, text, change: root };
    });
    return compactChanges(
      this.source,
      pieces.map((piece) => ({ ...piece, change: findRoot(piece.change ?? 0) })),
      changes,
    );
  }

  private mapAnnotation(annotation: Annotation): Annotation {
    const suggestions = annotation.suggestions
      .filter(({ pieces }) => !pieces.some(this.isReplaced))
      .map(({ text, pieces }) => ({ text, pieces: pieces.map((piece) => this.toSourceSpan(piece)) }));
    return { ...this.toSourceSpan(annotation), suggestions };
  }

  /** Maps the `result` of simplifying `this.text` to the source. */
  mapResult(result: Simplification): Simplification {
    const sourceKeys = getTokenKeys(this.source);
    return {
      ...mapCandidates(result, (candidate) => {
        const rendering = this.compose(candidate);
        return {
          ...candidate,
          ...rendering,
          distance: computeWordDistance(sourceKeys, getTokenKeys(rendering.text)),
        };
      }),
      annotations: result.annotations
        ?.filter((annotation) => !this.isReplaced(annotation))
        .map((annotation) => this.mapAnnotation(annotation)),
    };
  }
}
