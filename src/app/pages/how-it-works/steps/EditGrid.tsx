import { useState } from 'react';
import { computeEditTable, type EditOperation } from '../../../../tracing/edit-table.ts';
import { ScrollRegion } from '../../../components/shell/ScrollRegion.tsx';

/** For longer inputs, the table initially shows only the rows and columns adjacent to an edit. */
const MAX_FULL_TABLE_TOKENS = 10;
const EDITS: [EditOperation, string][] = [
  ['replace', 'replaced'],
  ['delete', 'deleted'],
  ['insert', 'inserted'],
];

/** Returns the visible rows or columns. One that follows an omitted line has the class `after-gap`. */
function selectVisibleLines(words: readonly string[], visibleIndices: readonly number[] | undefined) {
  const isShown = (line: number) => !visibleIndices || line === words.length || visibleIndices.includes(line);
  return ['(start)', ...words]
    .map((name, line) => ({ name, line, className: line > 0 && !isShown(line - 1) ? 'after-gap' : '' }))
    .filter(({ line }) => isShown(line));
}

/** The Levenshtein table, with `source` tokens as rows and `output` tokens as columns. */
export function EditGrid({ source, output }: { source: readonly string[]; output: readonly string[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const { cells, path } = computeEditTable(source, output);
  const edits = path.filter(({ move }) => move !== 'keep');
  const isLarge = Math.max(source.length, output.length) > MAX_FULL_TABLE_TOKENS;
  const findEditLines = (side: 'row' | 'column') =>
    isLarge && !showsAll ? edits.flatMap((edit) => [edit[side] - 1, edit[side]]) : undefined;
  const rows = selectVisibleLines(source, findEditLines('row'));
  const columns = selectVisibleLines(output, findEditLines('column'));
  const getMove = (row: number, column: number) =>
    row === 0 && column === 0
      ? 'keep'
      : path.find((step) => step.row === row && step.column === column)?.move;
  const editCounts = EDITS.map(
    ([kind, label]) => [edits.filter(({ move }) => move === kind).length, label] as const,
  )
    .filter(([count]) => count > 0)
    .map((entry) => entry.join(' '));

  return (
    <div className="edit-grid">
      <ScrollRegion label="Edit distance">
        <table aria-label="Levenshtein table">
          <thead>
            <tr>
              <td />
              {columns.map(({ name, line, className }) => (
                <th key={line} scope="col" className={className}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.line} className={row.className}>
                <th scope="row">{row.name}</th>
                {columns.map(({ line, className }) => {
                  const move = getMove(row.line, line);
                  return (
                    <td key={line} className={className} data-move={move}>
                      {cells[row.line][line]}
                      {move && <span className="visually-hidden"> {move}</span>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
      <p>
        <b>Distance {edits.length}</b>
        {editCounts.length > 0 && `: ${editCounts.join(', ')}`}.{' '}
        {isLarge && (
          <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Only the edits' : 'Show the skipped words'}
          </button>
        )}
      </p>
    </div>
  );
}
