import { computeEditTable } from '../../../tracing/edit-table.ts';
import { tokenize, getTokenKeys } from '../../../text/tokens.ts';

interface Mark {
  kind: 'plain' | 'changed' | 'dropped';
  text: string;
}

/** A replacement that removes more tokens than this, net, is also marked as a deletion. */
const MAX_REPLACEMENT_TOKEN_DEFICIT = 2;

/** Marks the edits in `output` by a token-level diff with `source`, so uploaded outputs need no alignment. */
export function markEdits(source: string, output: string): Mark[] {
  const [sourceTokens, outputTokens] = [source, output].map(tokenize);
  const { path } = computeEditTable(getTokenKeys(source), getTokenKeys(output));
  const matches = path.filter(({ move }) => move === 'keep').map(({ row, column }) => [row - 1, column - 1]);

  const marks: Mark[] = [];
  let outputOffset = 0;
  const emitMark = (end: number, kind: Mark['kind']) => {
    if (end > outputOffset) marks.push({ kind, text: output.slice(outputOffset, end) });
    outputOffset = end;
  };
  let [sourceIndex, outputIndex] = [0, 0];
  for (const [row, column] of [...matches, [sourceTokens.length, outputTokens.length]]) {
    const [removed, added] = [sourceTokens.slice(sourceIndex, row), outputTokens.slice(outputIndex, column)];
    const isDeletion =
      removed.length > (added.length === 0 ? 0 : added.length + MAX_REPLACEMENT_TOKEN_DEFICIT);
    const nextStart = outputTokens[outputIndex]?.start ?? output.length;
    if (isDeletion) {
      // A deleted comma stays adjacent to the preceding token.
      const isAttached = removed[0].start === sourceTokens[sourceIndex - 1]?.end;
      emitMark(isAttached ? outputTokens[outputIndex - 1].end : nextStart, 'plain');
      marks.push({ kind: 'dropped', text: source.slice(removed[0].start, sourceTokens[row - 1].end) });
    }
    if (added.length > 0) {
      emitMark(nextStart, 'plain');
      emitMark(outputTokens[column - 1].end, 'changed');
    }
    [sourceIndex, outputIndex] = [row + 1, column + 1];
  }
  emitMark(output.length, 'plain');
  return marks;
}
