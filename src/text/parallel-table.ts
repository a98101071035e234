import { endsSentence, getNameSide, inferColumnRoles, splitWords, type ColumnRole } from './column-roles.ts';
import { createLineError, readRows, type Row } from './table.ts';

export interface Column {
  /** The zero-based position in the file, counting empty columns. */
  index: number;
  /** Its heading, or an empty string. */
  name: string;
  role: ColumnRole;
}

/** A table whose rows are versions of one sentence. */
export interface ParallelTable {
  fileName: string;
  /** Every non-empty row of the file. */
  rows: Row[];
  hasHeader: boolean;
  /** The columns that have a heading or a value. */
  columns: Column[];
  /** The data rows. */
  body: Row[];
  /** The line numbers of titles and headings. */
  skippedLines: number[];
  /** The number of cells in the header, or else in the first data row. */
  width: number;
}

/** The cells of a data row, by role. */
export interface SentenceVersions {
  source: string;
  references: string[];
  outputs: string[];
}

/** The number of leading rows searched for a header. */
const MAX_TITLE_ROWS = 10;
const SAMPLE_ROWS = 200;
/** The maximum length of a heading, in a table of sentences and in a list of phrases. */
const MAX_HEADING_WORDS = { sentences: 8, phrases: 2 };
const ABBREVIATED_HEADING = /^(?:no|nr|ref|orig)\.$/i;

const getNonEmptyCells = ({ cells }: Row) => cells.filter(Boolean);
const getWidth = ({ cells }: Row) => cells.findLastIndex(Boolean) + 1;
const isTitle = (row: Row) => getNonEmptyCells(row).length === 1 && !row.cells.some(endsSentence);

/** Returns the index of the header in `rows`, or -1. `firstIndex` is that of the first row that is not a title. */
function findHeaderIndex(rows: readonly Row[], firstIndex: number, holdsSentences: boolean): number {
  const maxWordCount = MAX_HEADING_WORDS[holdsSentences ? 'sentences' : 'phrases'];
  const isHeading = (cell: string) =>
    ABBREVIATED_HEADING.test(cell) || (!endsSentence(cell) && splitWords(cell).length <= maxWordCount);
  for (const [index, { cells }] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    if (cells.filter(endsSentence).length > 1) break;
    const sides = cells.filter(isHeading).map(getNameSide);
    if (sides.includes(-1) && sides.includes(1)) return index;
  }
  const [first, second] = rows.slice(firstIndex, firstIndex + 2);
  if (!second || !first.cells.every(isHeading)) return -1;
  // In a list of phrases every row looks like a header, so a known name or a longer next row is required.
  const isHeader = holdsSentences || first.cells.some(getNameSide) || !second.cells.every(isHeading);
  return isHeader ? firstIndex : -1;
}

/** Finds the header and infers the column roles of `rows`. `hasHeader` overrides the header detection. */
export function buildParallelTable(rows: Row[], fileName: string, hasHeader?: boolean): ParallelTable {
  const firstIndex = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
  const sample = rows.slice(firstIndex + 1, firstIndex + SAMPLE_ROWS);
  const holdsSentences = sample.filter(({ cells }) => cells.some(endsSentence)).length >= sample.length / 2;
  const detectedIndex = findHeaderIndex(rows, firstIndex, holdsSentences);
  const topIndex = detectedIndex < 0 ? firstIndex : detectedIndex;
  const header = (hasHeader ?? detectedIndex >= 0) ? rows.at(topIndex) : undefined;
  const headerText = header?.cells.join();
  const isSkipped = (row: Row, index: number) =>
    index < topIndex ||
    (header && row.cells.join() === headerText) ||
    (holdsSentences && sample.length > 0 && isTitle(row));
  const body = rows.filter((row, index) => !isSkipped(row, index));

  const topRow = header ?? body.at(0);
  // The first row may lack its last cell, which is then reported as missing.
  const widthRow =
    topRow && getNonEmptyCells(topRow).length < 2
      ? body.find((row) => getNonEmptyCells(row).length > 1)
      : undefined;
  const width = topRow ? getWidth(widthRow ?? topRow) : 0;
  const names = Array.from({ length: width }, (_, index) => header?.cells[index] ?? '');
  const roles = inferColumnRoles(body.slice(0, SAMPLE_ROWS), names);
  return {
    fileName,
    rows,
    hasHeader: header !== undefined,
    columns: names
      .map((name, index) => ({ index, name, role: roles[index] }))
      .filter(({ index, name }) => name !== '' || body.some(({ cells }) => cells[index])),
    body,
    skippedLines: rows.filter(isSkipped).map(({ line }) => line),
    width,
  };
}

/** Parses `text` as a tab-, semicolon- or comma-separated table. `fileName` is used in error messages. */
export const readParallelTable = (text: string, fileName: string): ParallelTable =>
  buildParallelTable(readRows(text, fileName), fileName);

export const getColumns = ({ columns }: ParallelTable, role: ColumnRole): Column[] =>
  columns.filter((column) => column.role === role);

/**
 * Gives `role` to the column at `index`. A table has one source, so a new source exchanges roles with the old one, as
 * does a sole reference with a source that becomes a reference.
 */
export function setColumnRole(table: ParallelTable, index: number, role: ColumnRole): ParallelTable {
  const previousRole = table.columns.find((column) => column.index === index)?.role ?? 'ignored';
  const isExchange =
    role === 'source' ||
    (previousRole === 'source' && role === 'reference' && getColumns(table, role).length === 1);
  const columns = table.columns.map((column) => {
    if (column.index === index) return { ...column, role };
    return isExchange && column.role === role ? { ...column, role: previousRole } : column;
  });
  return { ...table, columns };
}

/** Returns a label such as `column 2 "Simple"`. */
export const formatColumn = ({ index, name }: Column): string => `column ${index + 1}${name && ` "${name}"`}`;

/** Returns the versions in each data row. Throws, with the line number, if a row lacks its source or a reference. */
export function extractVersions(table: ParallelTable): SentenceVersions[] {
  const { fileName, body, columns, width } = table;
  if (body.length === 0) throw new Error(`${fileName} has no sentence pairs.`);
  const [source] = getColumns(table, 'source');
  const [references, outputs] = [getColumns(table, 'reference'), getColumns(table, 'output')];
  if (columns.length > 1 && !source)
    throw new Error(`${fileName}: choose the column of the original sentences.`);
  if (columns.length > 1 && references.length === 0)
    throw new Error(`${fileName}: choose a column of simpler sentences.`);
  return body.map((row) => {
    const createRowError = (message: string) => createLineError(fileName, row.line, message);
    const getCell = ({ index }: Column) => row.cells[index] ?? '';
    if (row.cells.length === 1 || columns.length < 2) {
      throw createRowError(
        'there is only one column. Each row is a sentence, then a tab, comma or semicolon, then its simpler version.',
      );
    }
    if (getWidth(row) > width) {
      throw createRowError(
        `there are ${getWidth(row)} columns, but the first row has ${width}. A sentence that holds the mark between columns needs quotation marks round it.`,
      );
    }
    if (!getCell(source)) throw createRowError('the original sentence is missing.');
    const emptyColumn = references.find((column) => !getCell(column));
    if (emptyColumn)
      throw createRowError(`the simpler sentence is missing from ${formatColumn(emptyColumn)}.`);
    return { source: getCell(source), references: references.map(getCell), outputs: outputs.map(getCell) };
  });
}
