import Papa from 'papaparse';

export interface Row {
  /** The 1-based line number at which the row starts. */
  line: number;
  cells: string[];
}

export const createLineError = (fileName: string, line: number, message: string): Error =>
  new Error(`${fileName}, line ${line}: ${message}`);

export const splitLines = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** A Markdown code fence, present when a table is copied from a chat or a README. */
const CODE_FENCE = /^```\w*$/gm;
const QUOTED = '"[^"\\t]*(?:""[^"\\t]*)*"';
const createQuotedCellPattern = (separators: string) =>
  new RegExp(`(?<=^|[${separators}]) *(${QUOTED}) *(?=$|[${separators}])`, 'gm');

/** Separator patterns. They exclude a comma or semicolon followed by a space, unless it follows a sentence end. */
const SEPARATORS = { '\t': /\t/, ';': /;(?! )|[.!?"] *;/, ',': /,(?! |\d{3}\b)|[.!?"] *,/ };
const SAMPLE_LENGTH = 50_000;

/** Returns the separator that matches the most lines. Cell counts are unreliable: many sentences have one comma. */
function detectSeparator(text: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).replace(createQuotedCellPattern('\t;,'), '""').split('\n');
  const counts = Object.values(SEPARATORS).map(
    (pattern) => lines.filter((line) => pattern.test(line)).length,
  );
  return Object.keys(SEPARATORS)[counts.indexOf(Math.max(...counts))];
}

function splitCells(text: string, fileName: string, delimiter: string): Row[] {
  // A spreadsheet quotes every cell that contains a quotation mark. In TSV, any other quotation marks are literal.
  const isQuoted = delimiter !== '\t' || !text.replace(createQuotedCellPattern(delimiter), '').includes('"');
  const { data, errors } = Papa.parse<string[]>(
    isQuoted ? text.replace(createQuotedCellPattern(delimiter), '$1') : text,
    { delimiter, newline: '\n', fastMode: !isQuoted },
  );
  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return { line, cells };
  });
  if (errors.length > 0) {
    throw createLineError(
      fileName,
      rows[errors[0].row ?? 0].line,
      'a cell starts with a quotation mark but does not end with one. Put the whole cell in quotation marks, and double those inside it.',
    );
  }
  return rows;
}

/** Throws if an occurrence of `separator` is followed by a space while most are not: it is probably punctuation. */
function rejectSplitSentences(rows: Row[], fileName: string, separator: string): void {
  const isSpaced = ({ cells }: Row) => cells.slice(1).some((cell) => /^ +\S/.test(cell));
  if (rows.filter(isSpaced).length > rows.length / 2) return;
  const hasSplitSentence = ({ cells }: Row) =>
    cells.some((cell, index) => /[\p{L}\p{N}]$/u.test(cell) && /^ \S/.test(cells[index + 1] ?? ''));
  // Title rows precede the first complete row, and may contain any punctuation.
  const first = rows.findIndex((row) => !hasSplitSentence(row) && row.cells.filter(Boolean).length > 1);
  const splitRow = rows.find(
    (row, index) => hasSplitSentence(row) && (index > first || /[.!?]$/.test(row.cells.join(''))),
  );
  if (!splitRow) return;
  throw createLineError(
    fileName,
    splitRow.line,
    `a "${separator}" here may end a column or belong to a sentence. Put each sentence in quotation marks.`,
  );
}

/**
 * Parses `rawText` as a tab-, semicolon- or comma-separated table. Removes empty rows, trims each cell and
 * replaces its line breaks with spaces. `fileName` is used in error messages.
 */
export function readRows(rawText: string, fileName: string): Row[] {
  const text = rawText
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const separator = detectSeparator(text);
  const rows = splitCells(text, fileName, separator).filter(({ cells }) => cells.join('').trim() !== '');
  if (separator !== '\t') rejectSplitSentences(rows, fileName, separator);
  const normalizeCell = (cell: string) =>
    cell.trim().replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space));
  return rows.map(({ line, cells }) => ({ line, cells: cells.map(normalizeCell) }));
}

/** Like `readRows`, but also removes empty columns. */
export function readTable(rawText: string, fileName: string): Row[] {
  const rows = readRows(rawText, fileName);
  const usedColumns = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell === '' ? [] : index))),
  );
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((_, index) => usedColumns.has(index)) }));
}
