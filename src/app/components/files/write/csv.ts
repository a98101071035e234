import Papa from 'papaparse';

type Value = string | number | boolean | undefined;

/**
 * An apostrophe stops a spreadsheet from running a cell as a formula. Where the list separator is a semicolon,
 * a cell also starts after each one.
 */
const escapeCell = (value: Value) =>
  typeof value === 'string'
    ? value
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/(^|;)(?="*[=+\-@＝＋－＠])/g, "$1'")
    : value;

/** The byte-order mark tells Excel that the file is UTF-8. */
export const writeTable = (headings: Value[], rows: Value[][]): string =>
  `\ufeff${Papa.unparse([headings, ...rows].map((row) => row.map(escapeCell)))}\r\n`;
