import type { ColumnRole } from '../../../text/column-roles.ts';
import {
  buildParallelTable,
  formatColumn,
  setColumnRole,
  type ParallelTable,
} from '../../../text/parallel-table.ts';
import { ScrollRegion } from '../shell/ScrollRegion.tsx';
import { formatCount, formatList } from './format.ts';
import './column-preview.css';

const MAX_LISTED_SKIPPED_LINES = 5;

interface Props {
  table: ParallelTable;
  /** The accessible name of the table. */
  label: string;
  /** The roles on offer. A column with any other role is shown as `ignored`. */
  roleLabels: Partial<Record<ColumnRole, string>>;
  rowCount: number;
  onChange(table: ParallelTable): void;
}

function describeSkippedLines({ skippedLines }: ParallelTable): string {
  if (skippedLines.length === 0) return '';
  const lines =
    skippedLines.length > MAX_LISTED_SKIPPED_LINES
      ? formatCount(skippedLines.length, 'line')
      : `line${skippedLines.length > 1 ? 's' : ''} ${formatList(skippedLines.map(String))}`;
  return `Skipped ${lines} as headings.`;
}

/** The first `rowCount` rows of `table`, with a control for the role of each column and one for the header. */
export function ColumnPreview({ table, label, roleLabels, rowCount, onChange }: Props) {
  const { fileName, rows, body, hasHeader } = table;
  const columns = table.columns.map((column) =>
    roleLabels[column.role] ? column : { ...column, role: 'ignored' as const },
  );
  return (
    <div className="column-preview">
      <p>
        <label>
          <input
            type="checkbox"
            checked={hasHeader}
            onChange={({ target }) => onChange(buildParallelTable(rows, fileName, target.checked))}
          />{' '}
          The first row holds headings
        </label>{' '}
        <span className="hint">{describeSkippedLines(table)}</span>
      </p>
      <ScrollRegion label={`The rows of ${fileName}`}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.index} scope="col" data-role={column.role}>
                  <span dir="auto">{column.name || `Column ${column.index + 1}`}</span>
                  <select
                    aria-label={`What ${formatColumn(column)} holds`}
                    value={column.role}
                    onChange={({ target }) =>
                      onChange(setColumnRole(table, column.index, target.value as ColumnRole))
                    }
                  >
                    {Object.entries(roleLabels).map(([role, roleLabel]) => (
                      <option key={role} value={role}>
                        {roleLabel}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {body.slice(0, rowCount).map(({ line, cells }) => (
              <tr key={line}>
                {columns.map(({ index, role }) => (
                  <td key={index} dir="auto" data-role={role}>
                    {cells[index]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
    </div>
  );
}
