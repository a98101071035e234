import type { Estimate } from '../../../metrics/statistics/summary.ts';
import { writeTable } from '../files/write/csv.ts';

export type Cell = Estimate | number | string | undefined;

export interface Table {
  title: string;
  /** The header of the row label column. */
  rowHeading: string;
  columns: { label: string; format?(value: number): string }[];
  rows: { label: string; cells: Cell[]; isMuted?: boolean }[];
}

const isEstimate = (cell: Cell) => typeof cell === 'object';

/** Serialises unrounded values. A column of estimates gets two more columns for the interval bounds. */
export function formatTableCsv({ rowHeading, columns, rows }: Table): string {
  const hasIntervals = columns.map((_, index) => rows.some(({ cells }) => isEstimate(cells[index])));
  const headings = columns.flatMap(({ label }, index) =>
    hasIntervals[index] ? [label, `${label}: 95% low`, `${label}: 95% high`] : label,
  );
  const expandCell = (cell: Cell, index: number) => {
    if (isEstimate(cell)) return [cell.value, cell.interval?.[0], cell.interval?.[1]];
    return hasIntervals[index] ? [cell, undefined, undefined] : [cell];
  };
  return writeTable(
    [rowHeading, ...headings],
    rows.map(({ label, cells }) => [label, ...cells.flatMap(expandCell)]),
  );
}
