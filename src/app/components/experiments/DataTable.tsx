import { useId, type ReactNode } from 'react';
import { saveFile } from '../files/save-file.ts';
import { formatTableCsv, type Cell, type Table } from './table.ts';
import { createDecimalFormatter, createSlug } from './format.ts';

function Value({ cell, format = createDecimalFormatter(2) }: { cell: Cell; format?(value: number): string }) {
  if (cell === undefined) return '–';
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return format(cell);
  const [low, high] = cell.interval?.map(format) ?? [];
  return (
    <>
      {format(cell.value)} {low !== high && <small>{`${low} to ${high}`}</small>}
    </>
  );
}

/** A numeric table with CSV export. `children` are rendered below it as a note. */
export function DataTable({ table, children }: { table: Table; children?: ReactNode }) {
  const { title, rowHeading, columns, rows } = table;
  const id = useId();
  return (
    <div className="exhibit">
      <div className="exhibit-head">
        <h3 id={id}>{title}</h3>
        <button
          type="button"
          className="quiet"
          aria-label={`Save CSV of ${title}`}
          onClick={() => saveFile(formatTableCsv(table), `${createSlug(title)}.csv`, 'text/csv')}
        >
          Save CSV
        </button>
      </div>
      <table className="data" aria-labelledby={id}>
        <thead>
          <tr>
            {[rowHeading, ...columns.map(({ label }) => label)].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells, isMuted }, row) => (
            <tr key={row} className={isMuted ? 'muted' : undefined}>
              <th scope="row">{label}</th>
              {cells.map((cell, index) => (
                <td key={index}>
                  <Value cell={cell} format={columns[index].format} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {children && <p className="hint">{children}</p>}
    </div>
  );
}
