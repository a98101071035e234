import { createLineError, readTable, splitLines, type Row } from '../text/table.ts';
import { EMPTY_WORD_LIST, mergeWordLists, type WordList } from './word-list.ts';

export const WORD_LIST_HEADINGS = ['Word', 'Keep', 'Replace with', 'Explanation'];
const MAX_WORD_LIST_ROWS = 5000;

const YES = /^(?:y|yes|true|x|1|keep|✓)$/i;
const NO = /^(?:|n|no|false|0|-)$/i;

const toHeadingKey = (cell: string) => cell.toLowerCase().replace(/[^a-z]/g, '');
const HEADING_KEYS = WORD_LIST_HEADINGS.map(toHeadingKey);
/** Removes the apostrophe that stops a spreadsheet from running a cell as a formula. */
const unescapeCell = (cell: string) => cell.replace(/(^|;)'(?="*[=+\-@＝＋－＠])/g, '$1');

/** Returns one row for each term of `wordList`, with the columns of `WORD_LIST_HEADINGS`. */
export function listWordListRows({ protectedTerms, replacements, explanations }: WordList): string[][] {
  const rows = new Map<string, string[]>();
  function getRow(term: string): string[] {
    const row = rows.get(term.toLowerCase()) ?? [term, '', '', ''];
    rows.set(term.toLowerCase(), row);
    return row;
  }
  for (const { from, to } of replacements) getRow(from)[2] = to;
  // A protected term is never replaced, so a stored replacement for it has no effect.
  for (const term of protectedTerms) getRow(term).splice(1, 2, 'yes', '');
  for (const { term, text } of explanations) getRow(term)[3] = text;
  return [...rows.values()];
}

/** Returns the rows after the header with their cells in the order of `WORD_LIST_HEADINGS`. */
function selectColumns(rows: readonly Row[], fileName: string): Row[] {
  const isHeader = ({ cells }: Row) => cells.some((cell) => toHeadingKey(cell) === HEADING_KEYS[0]);
  const headerIndex = rows.findIndex(isHeader);
  const headingKeys = rows[headerIndex]?.cells.map(toHeadingKey) ?? [];
  const columns = HEADING_KEYS.map((key) => headingKeys.indexOf(key));
  const wideRow = rows.find(({ cells }) => cells.filter(Boolean).length > 1);
  if (!wideRow)
    return rows
      .filter((row) => !isHeader(row))
      .map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) }));
  const unknownHeading = rows[headerIndex]?.cells.find(
    (cell) => !HEADING_KEYS.includes(toHeadingKey(cell)) && !/^(?:notes?|comments?|)$/i.test(cell),
  );
  if (headerIndex < 0 || unknownHeading !== undefined) {
    const problem = unknownHeading
      ? `"${unknownHeading}" is not a known heading`
      : 'the headings are missing';
    throw createLineError(
      fileName,
      (rows[headerIndex] ?? wideRow).line,
      `${problem}. Use these: ${WORD_LIST_HEADINGS.join(', ')}, Notes.`,
    );
  }
  return rows.slice(headerIndex + 1).flatMap(({ line, cells }) => {
    if (cells.map(toHeadingKey).join() === headingKeys.join()) return [];
    if (cells.some((cell, index) => cell !== '' && !headingKeys[index] && index > columns[0]))
      throw createLineError(
        fileName,
        line,
        'a cell has no heading. Put quotation marks around any text that has a comma.',
      );
    return { line, cells: columns.map((column) => cells[column] ?? '') };
  });
}

/**
 * Parses a CSV or TSV table with the columns of `WORD_LIST_HEADINGS`, or a list with one term on each line. A term with
 * no other cell is protected. `fileName` is used in error messages.
 */
export function parseWordList(text: string, fileName = 'word list'): WordList {
  if (splitLines(text.trim()).filter(Boolean).length > MAX_WORD_LIST_ROWS + 1)
    throw new Error(
      `${fileName} has more than ${MAX_WORD_LIST_ROWS} lines, which is the limit for a word list.`,
    );
  const entries = selectColumns(readTable(text.normalize(), fileName), fileName).map(({ line, cells }) => {
    const [term, keep = '', to = '', explanation = ''] = cells.map((cell) =>
      unescapeCell(cell).replace(/\s+/g, ' '),
    );
    if (!term) throw createLineError(fileName, line, 'the "Word" cell is empty.');
    if (!YES.test(keep) && !NO.test(keep))
      throw createLineError(fileName, line, `"Keep" must be yes, no or empty, but is "${keep}".`);
    if (YES.test(keep) && to)
      throw createLineError(fileName, line, `"${term}" cannot be both kept and replaced.`);
    return { term, to, explanation, isKept: YES.test(keep) || !(keep || to || explanation) };
  });
  return mergeWordLists(EMPTY_WORD_LIST, {
    protectedTerms: entries.filter(({ isKept }) => isKept).map(({ term }) => term),
    replacements: entries.filter(({ to }) => to).map(({ term, to }) => ({ from: term, to })),
    explanations: entries
      .filter(({ explanation }) => explanation)
      .map(({ term, explanation }) => ({ term, text: explanation })),
  });
}
