import { Option } from 'commander';
import type { ColumnRole } from '../text/column-roles.ts';
import {
  buildParallelTable,
  formatColumn,
  getColumns,
  setColumnRole,
  type ParallelTable,
} from '../text/parallel-table.ts';
import { readRows } from '../text/table.ts';
import { readText } from './input.ts';

/** Each column is a heading or a one-based number. */
export interface TableOptions {
  sourceColumn?: string;
  referenceColumns?: string[];
  outputColumn?: string;
  header?: boolean;
}

const ROLE_LABELS: Record<ColumnRole, string> = {
  source: 'originals',
  reference: 'simpler versions',
  output: 'outputs',
  ignored: 'not used',
};

export const createTableOptions = (): Option[] => [
  new Option('--source-column <column>', 'the heading or number of the column of originals'),
  new Option('--reference-columns <columns>', 'those of the simpler versions, with commas between').argParser(
    (list) => list.split(','),
  ),
  new Option('--header', 'the first row holds headings'),
  new Option('--no-header', 'the first row holds sentences'),
];

function findColumnIndex({ fileName, columns }: ParallelTable, label: string): number {
  const key = label.trim().toLowerCase();
  const column =
    columns.find(({ name }) => name !== '' && name.toLowerCase() === key) ??
    columns.find(({ index }) => String(index + 1) === key);
  if (column) return column.index;
  throw new Error(`${fileName} has no column "${label}". It has ${columns.map(formatColumn).join(', ')}.`);
}

/** Sets the roles that `options` name. An output column that they do not name is ignored. */
function applyOptions(inferred: ParallelTable, options: TableOptions): ParallelTable {
  const findIndices = (labels: string | string[] = []) =>
    [labels].flat().map((label) => findColumnIndex(inferred, label));
  const sources = findIndices(options.sourceColumn);
  const references = findIndices(options.referenceColumns);
  const outputs = findIndices(options.outputColumn);
  const named = [...sources, ...references, ...outputs];
  if (new Set(named).size < named.length) throw new Error('A column may be named in only one option, once.');

  let table = inferred;
  for (const index of references) table = setColumnRole(table, index, 'reference');
  for (const index of sources) table = setColumnRole(table, index, 'source');
  for (const index of outputs) table = setColumnRole(table, index, 'output');
  for (const { index, role } of table.columns) {
    const isSuperseded = role === 'output' || (role === 'reference' && references.length > 0);
    if (isSuperseded && !named.includes(index)) table = setColumnRole(table, index, 'ignored');
  }
  return table;
}

function describeTable(table: ParallelTable): string {
  const parts = Object.entries(ROLE_LABELS).flatMap(([role, label]) => {
    const columns = getColumns(table, role as ColumnRole);
    return columns.length > 0 ? `${label}: ${columns.map(formatColumn).join(', ')}` : [];
  });
  const { fileName, skippedLines } = table;
  if (skippedLines.length > 0) parts.push(`lines skipped as headings: ${skippedLines.join(', ')}`);
  return `${fileName}: ${parts.join('; ')}.`;
}

/** Reads the table in `file`, and reports the role of each column on standard error. */
export async function readTableFile(file: string, options: TableOptions = {}): Promise<ParallelTable> {
  const table = applyOptions(
    buildParallelTable(readRows(await readText(file), file), file, options.header),
    options,
  );
  if (table.columns.length > 1) console.error(describeTable(table));
  return table;
}
